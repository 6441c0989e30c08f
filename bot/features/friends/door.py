"""How a guest comes in: straight to a seat, by the host's leave, or in another's place."""

from dataclasses import replace

from bot.languages import phrase
from bot.tables import queueing, seating, turns
from bot.tables.contest import Actor, Pause
from bot.tables.participants import Person
from bot.tables.problems import Problem, Refusal, Refused
from bot.tables.seat import Control, Seat
from bot.tables.table import Table

MOST_KNOCKING = 4


class DoorProblem(Refusal):
    NO_NAME = phrase("Type your name first.")
    CROWDED = phrase("Too many guests have come to this table. Ask the host, or try again later.")
    SEAT_IN_USE = phrase("That player is back at the table, so their seat is not free.")
    OWN_SEAT = phrase("This phone has a seat of its own in this match. Ask from another one.")
    NOT_KNOCKING = phrase("They are no longer waiting to come in.")


def guests_in_seats(table: Table) -> dict[int, Person]:
    """Those whose seat could be handed to a new phone."""
    seated = (seat.person for seat in table.seats if seat.present and seat.is_guest)
    return {} if table.ending else {person.id: person for person in seated if person}


def knock(table: Table, now: float, guest: Person, replaces: int | None = None) -> Table:
    """Ask the host for a seat, or for that of the guest whom they would replace."""
    table.require_open()
    if table.has_kicked(guest):
        raise Refused(Problem.KICKED)
    if replaces is None and table.started:
        raise Refused(Problem.GUEST_TOO_LATE)
    if replaces is not None and replaces not in guests_in_seats(table):
        raise Refused(DoorProblem.SEAT_IN_USE)
    if table.knows(guest.id):
        raise Refused(DoorProblem.OWN_SEAT)
    table = queueing.without_knock(table, guest.id)
    if len(table.knocking) >= MOST_KNOCKING:
        raise Refused(DoorProblem.CROWDED)
    asking = Seat(guest, Control.PLAYER, sat_at=now, replaces=replaces)
    return table.with_line(knocking=(*table.line.knocking, asking))


def answer(table: Table, now: float, actor: Actor, person_id: int, *, admitted: bool) -> Table:
    table.require_open()
    if not table.is_run_by(actor):
        raise Refused(Problem.HOST_ONLY)
    asking = table.knocking.get(person_id)
    if asking is None or asking.person is None:
        raise Refused(DoorProblem.NOT_KNOCKING)
    table = queueing.without_knock(table, person_id)
    if not admitted:
        # Asking for another's seat takes only one stray tap, so it costs nobody their own.
        return table if asking.replaces else table.with_kicked(asking.person)
    if asking.replaces in guests_in_seats(table):
        return _hand_over(table, now, asking)
    if asking.replaces:
        return table  # That guest has gone, and the host has agreed to nothing else.
    # The host has chosen to seat another, so a rematch no longer starts by itself.
    return seating.join(table, now, asking.person, None).with_line(expected=())


def defend_seat(table: Table, now: float, person_id: int) -> Table:
    """A guest is back, so nobody else may be handed their seat."""
    others = (seat for seat in table.line.knocking if seat.replaces != person_id)
    return table.with_line(knocking=tuple(others))


def _hand_over(table: Table, now: float, heir: Seat) -> Table:
    """The computer plays out this deal, so a host who takes a seat over sees no live hand."""
    former = guests_in_seats(table)[heir.replaces or 0]
    number = table.require_seat(former.id)
    table = defend_seat(table, now, former.id).with_kicked(former)
    if not table.started:
        table = table.with_seat(number, person=heir.person, replaces=former.id)
        return table.with_leaver(former.id).with_line(expected=())
    heir = replace(heir, joined_after=table.deals_over, spare=table.seats[number].spare)
    table = replace(table, newcomers=(*table.newcomers, heir))
    table = seating.leave(table.with_seat(number, spare=True, kicked=True), now, former.id)
    return turns.resume(table, now) if table.pause is Pause.UNATTENDED else table
