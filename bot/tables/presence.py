"""Who is playing at the web table just now, and so is left alone in their DM."""

from collections.abc import Mapping
from dataclasses import replace

from bot.tables import turns
from bot.tables.seat import Seat
from bot.tables.table import Table

IN_USE_SECONDS = 60
"""How long after its last use a visible page still stands in for the DM."""
RELOAD_SECONDS = 2
"""How long after it is hidden or closed, so that a reload buzzes nobody."""


def set_until(table: Table, now: float, person_id: int, *, until: float) -> Table:
    def changed(seat: Seat) -> Seat:
        theirs = seat.person is not None and seat.person.id == person_id and seat.present
        return replace(seat, web_until=until, last_on_web=True) if theirs else seat

    return table.with_each_seat(changed)


def renew(table: Table, renewals: Mapping[int, float]) -> Table:
    """Give those who are still on the web these later times, which are by person."""

    def renewed(seat: Seat) -> Seat:
        until = renewals.get(seat.person.id, 0) if seat.person and seat.on_web else 0
        return replace(seat, web_until=until) if until > seat.web_until else seat

    seats = (*table.seats, *table.newcomers, *table.queue) if renewals else ()
    return table.with_each_seat(renewed) if any(renewed(s) is not s for s in seats) else table


def carry_over(table: Table, now: float, renewals: Mapping[int, float]) -> Table:
    """To a table that follows another, so that its first call waits for the pages to follow too."""
    for person_id, until in renewals.items():
        if until > now and person_id in table.people:
            table = set_until(table, now, person_id, until=until)
    return table


def next_lapse(table: Table) -> float | None:
    seats = (*table.seats, *table.newcomers, *table.queue)
    return min((seat.web_until for seat in seats if seat.web_until), default=None)


def return_to_chat(table: Table, now: float) -> Table:
    """Those whose time is up get their panel again, and any call for this turn that they missed."""
    seat = table.on_turn
    lapsed = seat is not None and table.seats[seat].web_until <= now
    missed_call = seat is not None and lapsed and table.seats[seat].call_held
    table = table.with_each_seat(lambda s: _in_chat(s) if s.web_until <= now else s)
    if seat is None or not missed_call:
        return table
    return turns.notify_player_on_turn(table.with_new_panel(seat), now)


def use_chat(table: Table, person_id: int) -> Table:
    """Whoever acts in the chat is answered there, even with their page in view."""
    seat = table.people.get(person_id)
    if seat is None or not (seat.on_web or seat.last_on_web):
        return table
    back = replace(_in_chat(seat), last_on_web=False)
    return table.with_each_seat(lambda each: back if each is seat else each)


def warn(table: Table, now: float) -> Table:
    """A turn's warning always buzzes, since a page in view may have nobody before it."""
    assert table.on_turn is not None
    table = table.with_seat(table.on_turn, web_until=0.0, call_held=False)
    return turns.notify_player_on_turn(replace(table, warned=True), now)


def _in_chat(seat: Seat) -> Seat:
    return replace(seat, web_until=0.0, call_held=False)
