"""What a tournament does to its tables."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.tournament.mode import InRound
from bot.features.tournament.tournament import Tournament
from bot.tables import seating, turns
from bot.tables.contest import Ending, Pause
from bot.tables.seat import Control, Seat
from bot.tables.table import Table


def seat_entrants(
    table: Table, now: float, tournament: Tournament, numbers: Sequence[int]
) -> Table:
    entrants = [tournament.entrants[number] for number in numbers]
    seats = (Seat(e.person, Control.PLAYER, chat_id=e.chat_id, sat_at=now) for e in entrants)
    seated = replace(table, seats=tuple(seats), lost_chats=tournament.lost_chats)
    return seated.with_gone(
        leavers=tuple(e for e in tournament.gone.leavers if e[0] in seated.members)
    )


def follow(table: Table, now: float, tournament: Tournament) -> Table:
    """Take on its pause, and the chats that it has lost."""
    table = replace(table, lost_chats=tournament.lost_chats)
    if tournament.paused:
        return turns.pause(table, Pause.ORGANISER, now)
    return turns.resume(table, now) if table.pause else table


def run_out_of_time(table: Table, now: float) -> Table:
    """Computers finish the deal in progress, and no other is begun."""
    assert isinstance(table.mode, InRound)
    if table.mode.out_of_time:
        return table
    table = replace(table, mode=replace(table.mode, out_of_time=True))
    if table.on_turn is None:
        return turns.end(table, Ending.FINISHED, now)
    for number, seat in enumerate(table.seats):
        # The player on turn has been told their deadline, and keeps it.
        if seat.control is Control.PLAYER and number != table.on_turn:
            table = turns.set_control(table, number, Control.AUTOPILOT, now)
    return table


def leave(table: Table, now: float, person_id: int) -> Table:
    return seating.leave(table, now, person_id) if person_id in table.members else table


def remove(table: Table, now: float, person_id: int, by: int) -> Table:
    """As with any kick, it costs them no rating, and gains a playing kicker none."""
    seat, kicker = table.seat_of(person_id), table.seat_of(by)
    person = None if seat is None else table.seats[seat].person
    if seat is None or person is None:
        return table
    table = table.with_kicked(person)
    table = table if kicker is None else table.with_seat(kicker, kicker=True)
    return leave(table.with_seat(seat, kicked=True), now, person_id)


def stop(table: Table, now: float, by: int | None) -> Table:
    """Neither cancelling nor pausing until it closes is a way out of a rated loss."""
    seat = None if by is None else table.seat_of(by)
    if table.rated and seat is not None:
        table = replace(table, forfeits=(seat,))
    return turns.end(table, Ending.STOPPED, now)
