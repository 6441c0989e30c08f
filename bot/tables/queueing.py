"""The queue at a full table: who is offered a seat, and who gives one up at a rematch.

Nobody is ever moved from the queue to a seat. It is held for them, and they take it with a tap.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from bot.tables.problems import Problem, Refused
from bot.tables.seat import Control, Seat
from bot.tables.table import Line, Table

MAX_QUEUE = 6


class Rotation(NamedTuple):
    """Who sits where at a rematch, by person id."""

    staying: tuple[int, ...]
    entering: tuple[int, ...]
    loser: int | None
    """Whoever gives up their seat to the last of those entering."""
    queue: tuple[int, ...]
    """Those entering, those who wait on, and then the loser."""


def spare_seats(table: Table) -> list[int]:
    """In a match, those that a newcomer may have. Those that nobody has ever held come first."""
    spare = (n for n, seat in enumerate(table.seats) if seat.spare and not seat.present)
    return sorted(spare, key=lambda n: table.seats[n].control is not Control.COMPUTER)


def vacancies(table: Table) -> int:
    if table.match is None:
        return table.options.rules.players - len(table.seats)
    return len(spare_seats(table)) - len(table.newcomers)


def offered(table: Table) -> list[int]:
    """Those at the front of the queue for whom there is a seat."""
    if not table.line.queue:
        return []
    return list(table.waiting)[: max(0, vacancies(table) - len(table.line.reserved))]


def held_until(table: Table) -> float:
    return table.line.offered_at + table.options.tempo.seat_held


def may_sit(table: Table, now: float, person_id: int) -> bool:
    held_for = (*table.line.reserved, *offered(table))
    if person_id in held_for or now >= held_until(table):
        return vacancies(table) > 0
    return vacancies(table) > len(held_for)


def add(table: Table, seat: Seat) -> Table:
    if len(table.waiting) >= MAX_QUEUE:
        raise Refused(Problem.TABLE_FULL)
    return table.with_line(queue=(*table.line.queue, seat))


def remove(table: Table, person_id: int) -> Table:
    """Give up their place in the queue, and any seat that is held for them."""
    return table.with_line(
        queue=tuple(seat for each, seat in table.waiting.items() if each != person_id),
        reserved=tuple(each for each in table.line.reserved if each != person_id),
    )


def without_knock(table: Table, person_id: int) -> Table:
    return table.with_line(knocking=tuple(s for n, s in table.knocking.items() if n != person_id))


def rotation(table: Table) -> Rotation:
    """The queue fills the seats that nobody holds, and then the loser's."""
    waiting, free = list(table.waiting), table.options.rules.players - len(table.members)
    loser = _loser(table) if len(waiting) > free else None
    staying = tuple(each for each in table.members if each != loser)
    entering = tuple(waiting[: table.options.rules.players - len(staying)])
    return Rotation(staying, entering, loser, (*waiting, *([loser] if loser else [])))


def owes_seat(ended: Table, now: float, person_id: int) -> bool:
    """Whether their seat at the rematch is still held for someone in the queue."""
    held = now < ended.since + ended.options.tempo.seat_held
    return held and rotation(ended).loser == person_id


def _loser(table: Table) -> int | None:
    """Whoever has the lowest net, if they are still there.

    A tie goes against a seat that nobody holds, then the higher penalty, then the later seat.
    """
    if table.match is None or not table.match.scores:
        return None
    totals, seats = table.match.totals, table.seats
    last = min(
        range(len(seats)), key=lambda n: (totals.net[n], seats[n].present, -totals.penalty[n], -n)
    )
    person = seats[last].person
    return person.id if person and seats[last].present else None


def carry_over(table: Table, now: float, staying: tuple[int, ...], queue: Iterable[Seat]) -> Table:
    """Give a rematch the last table's queue, and hold the others' seats until they are back."""
    fresh = tuple(Seat(seat.person, Control.PLAYER, chat_id=seat.chat_id) for seat in queue)
    return replace(table, line=Line(fresh, expected=staying, reserved=staying, offered_at=now))
