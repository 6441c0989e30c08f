"""Taking a move back."""

from dataclasses import replace

from bot.tables import abilities, turns
from bot.tables.mode import Ability
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Control, Menu
from bot.tables.table import Table


def undo(table: Table, now: float, person_id: int, position: int | None = None) -> Table:
    """Go back to their last move. `position` is that of the move which a button was made for."""
    seat = abilities.require(table, person_id, Ability.UNDO)
    match, last = table.require_match(), abilities.last_choice(table)
    if last is None or position not in (None, last):
        raise Refused(Problem.OLD_TURN)
    # Turns are never numbered twice, so no earlier button can pass for one of the new ones.
    undone_at = table.turn.move + 1
    table = replace(table, match=replace(match, deal=match.deal.rewound(last))).with_dealt(
        moved_for=tuple(each for each in table.dealt.moved_for if each < last),
        undone_at=undone_at,
        turn_offset=undone_at - last,
    )
    table = table.with_seat(seat, control=Control.PLAYER, passes_until_lead=False)
    table = table.with_panel(seat, acted_at=now, menu=Menu.PLAYS, picks=())
    return turns.begin_turn(table, now)
