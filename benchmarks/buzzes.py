"""How often a person's phone buzzes for a turn, at a table where passing is free."""

import argparse
from dataclasses import replace
from random import Random
from typing import NamedTuple

from bot.computer.levels import Level
from bot.computer.players import choose
from bot.game import PRESETS, deal_out
from bot.tables import calls, seating, turns
from bot.tables.options import Options
from bot.tables.participants import Person, Preferences
from bot.tables.table import Table

SECONDS_A_MOVE = 10.0
"""Long enough that nobody is spared a buzz for having just acted."""


class Count(NamedTuple):
    """Each is for one person in one deal."""

    turns: float
    with_a_play: float
    buzzes: float


def count(options: Options, deals: int, *, pass_when_unable: bool = True) -> Count:
    """With people who play as `normal` does, through the table's own steps."""
    rules, random = options.rules, Random(1)
    lobby = Table(1, 0, options, code="", since=0.0)
    settings = Preferences(pass_when_unable=pass_when_unable)
    for number in range(1, rules.players + 1):
        lobby = seating.join(lobby, 0.0, Person(number, "", "", "", settings=settings), None)
    moves = with_a_play = buzzes = 0
    for _ in range(deals):
        hands = deal_out(random.sample(rules.deck, len(rules.deck)), 0, rules)
        table = calls.announce(lobby, seating.first_deal(lobby, 0.0, hands), 0.0)
        while (seat := table.on_turn) is not None:
            view = table.require_match().on_turn()
            with_a_play += bool(view.plays())
            buzzes += table.seats[seat].panel.repost_version > table.version
            table = replace(table, version=table.version + 1)
            now = table.since + SECONDS_A_MOVE
            moved = turns.apply_move(table, choose(Level.NORMAL, view), now)
            table = calls.announce(table, moved, now)
        moves += table.turn.move
    return Count(*(total / deals / rules.players for total in (moves, with_a_play, buzzes)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    deals = parser.parse_args().deals
    for preset in PRESETS:
        options = Options().amended({"preset": preset})
        on, off = (count(options, deals, pass_when_unable=each) for each in (True, False))
        print(
            f"{preset}: {on.turns:.1f} turns a person a deal, {on.with_a_play:.1f} with a play. "
            f"{on.buzzes:.1f} buzz, or {off.buzzes:.1f} with the setting off"
        )


if __name__ == "__main__":
    main()
