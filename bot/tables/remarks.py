"""The quick phrases that players say to each other."""

from dataclasses import replace

from bot.tables import turns
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Menu
from bot.tables.table import QuickPhrase, Remark, Table

SECONDS_BETWEEN = 15
"""For one player."""


def say(table: Table, now: float, person_id: int, phrase: QuickPhrase) -> Table:
    """It replaces their last, and makes no message urgent but their own panel."""
    seat = table.require_seat(person_id)
    table.require_match()
    if any(each.seat == seat and now < each.at + SECONDS_BETWEEN for each in table.remarks):
        raise Refused(Problem.PHRASE_TOO_SOON)
    others = (each for each in table.remarks if each.seat != seat)
    table = replace(table, remarks=(*others, Remark(seat, phrase, now, len(table.seats))))
    return turns.note_activity(table, seat, now).with_urgent_panel(seat, menu=Menu.PLAYS)
