"""A list of someone's tables, each with a button."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.languages import Language
from bot.platform.moments import moment
from bot.platform.screen import MAX_ROWS, Screen, Style, in_rows
from bot.screens import formatting
from bot.screens.names import names, table_name
from bot.screens.taps import Tap, Verb
from bot.tables.views import PanelView


class Listed(NamedTuple):
    name: str
    about: Sequence[str]
    waiting: bool
    """Whether it is the reader's turn there."""


def listed_table(view: PanelView, say: Language) -> Listed:
    waiting = view.seat is not None and view.table.on_turn == view.seat
    return Listed(table_name(view.table, say), _about(view, say), waiting)


def games(listed: Sequence[tuple[Listed, Tap]], say: Language) -> Screen:
    if not listed:
        return Screen(say("You are at no table. /new opens one."))
    return _list(listed, say("Your tables"), say("Tap one to see it."))


def which_table(listed: Sequence[tuple[Listed, Tap]], verb: Verb, say: Language) -> Screen:
    if verb is not Verb.PLAY:
        return _list(listed, say("/{command} at which table?", command=verb), "")
    how = say("Nothing is played until you tap. Next time, you can reply to a table's panel.")
    return _list(listed, say("Which table is that move for?"), how)


def _list(listed: Sequence[tuple[Listed, Tap]], title: str, note: str) -> Screen:
    lines, buttons = [], []
    for number, ((name, about, waiting), tap) in enumerate(listed, 1):
        lines.append(formatting.DOT.join([f"{number}. {name}", *filter(None, about)]))
        buttons.append(tap.button(f"{number}. {name}", Style.PRIMARY if waiting else Style.PLAIN))
    rows = in_rows(buttons, -(-len(buttons) // MAX_ROWS) or 1)
    return Screen("\n".join([*lines, "", note]).strip(), title, rows=rows)


def _about(view: PanelView, say: Language) -> list[str]:
    """How it stands, and with whom, since two chats may have one title."""
    table = view.table
    who = names(table.players, say)
    others = [
        name for seat, name in enumerate(who) if seat != view.seat and table.players[seat].name
    ]
    company = say("with {names}", names=formatting.comma_list(others, say)) if others else ""
    if table.queue and view.place_in_queue is not None:
        place = view.place_in_queue - table.queue.offered + 1
        queued = say("number {number} in the queue", number=place)
        return [queued if place > 0 else say("🪑 a seat is ready"), company]
    if view.cards is None:
        return [say("waiting to be dealt in"), company]
    if table.on_turn is None:
        return [say("⏸ paused") if table.pause else "", company]
    own = table.on_turn == view.seat
    turn = say("Your turn") if own else say("{name} to play", name=who[table.on_turn])
    until = say("until {when}", when=moment(table.deadline)) if table.deadline else ""
    return [turn, until, company]
