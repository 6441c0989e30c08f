"""Who is playing on another screen just now, such as a page, and so is left alone in their DM."""

from collections.abc import Mapping
from dataclasses import replace

from bot.tables.seat import Seat
from bot.tables.table import Table

IN_USE_SECONDS = 60
"""How long after its last use a visible screen still stands in for the DM."""
RELOAD_SECONDS = 2
"""How long after it is hidden or closed, so that a reload buzzes nobody."""


def set_until(table: Table, now: float, person_id: int, *, until: float) -> Table:
    return table.with_member(person_id, elsewhere_until=until, last_elsewhere=True)


def renew(table: Table, renewals: Mapping[int, float]) -> Table:
    """Give those who are still elsewhere these later times, which are by person."""
    for person_id, until in renewals.items():
        if (seat := table.people.get(person_id)) and 0 < seat.elsewhere_until < until:
            table = table.with_member(person_id, elsewhere_until=until)
    return table


def carry_over(table: Table, now: float, renewals: Mapping[int, float]) -> Table:
    """To a table that follows another, so that its first call waits for the screens to follow."""
    for person_id, until in renewals.items():
        table = set_until(table, now, person_id, until=until) if until > now else table
    return table


def next_lapse(table: Table) -> float | None:
    seats = (*table.seats, *table.newcomers, *table.line.queue)
    return min((seat.elsewhere_until for seat in seats if seat.elsewhere), default=None)


def lapse(table: Table, now: float) -> Table:
    """Those whose time is up are back with their DM."""
    return table.with_each_member(lambda s: in_chat(s) if s.elsewhere_until <= now else s)


def use_chat(table: Table, person_id: int) -> Table:
    """Whoever acts in the chat is answered there, even with another screen in view."""
    seat = table.people.get(person_id)
    if seat is None or not (seat.elsewhere or seat.last_elsewhere):
        return table
    return table.with_member(person_id, elsewhere_until=0.0, call_held=False, last_elsewhere=False)


def in_chat(seat: Seat) -> Seat:
    return replace(seat, elsewhere_until=0.0, call_held=False)
