"""When a table pauses and resumes: as its players ask, and as it loses touch with them."""

import math

from bot.tables import abilities, boards, pauses, turns
from bot.tables.contest import Pause
from bot.tables.mode import Ability
from bot.tables.participants import Person
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Control
from bot.tables.table import Table


def set_pause(
    table: Table, now: float, person_id: int, on: bool | None, sent_at: float = math.inf
) -> Table:
    """`None` switches over from how the table stood when they asked."""
    table.require_match()
    table.mode.require(Ability.PAUSE)
    if person_id not in table.members:
        raise Refused(Problem.IN_QUEUE if person_id in table.waiting else Problem.NOT_SEATED)
    if pauses.wants_pause(table, person_id, on, min(now, sent_at)) == bool(table.pause):
        return table
    return _resume(table, now, person_id) if table.pause else _pause(table, now, person_id)


def _pause(table: Table, now: float, person_id: int) -> Table:
    seat = abilities.require(table, person_id, Ability.PAUSE)
    return turns.pause(table.with_panel(seat, acted_at=now), Pause.BREAK, now, by=person_id)


def _resume(table: Table, now: float, person_id: int) -> Table:
    """Anyone at the table may, even if they have yet to be dealt in."""
    seat = table.seat_of(person_id)
    pauser = table.seat_of(table.pause_change.by or 0)
    if pauser is not None and pauser != seat:
        table = table.with_seat(pauser, may_pause=False)
    if seat is not None:
        table = table.with_panel(seat, acted_at=now)
        if table.pause is Pause.UNATTENDED or table.seats[seat].control is Control.AWAY:
            table = table.with_seat(seat, control=Control.PLAYER, timeouts=0)
    return turns.resume(table, now, by=person_id)


def board_refused(table: Table, now: float, chat_id: int) -> Table:
    """When its last board is first refused, a match pauses so that its players know."""
    board, table = table.board_in(chat_id), boards.note_refusal(table, chat_id)
    news = board is not None and board.refused is None and table.unseen
    return turns.pause(table, Pause.NO_BOARD, now) if news else table


def chat_gone(table: Table, now: float, chat_id: int) -> Table:
    """Play goes on, and unpaused: those who could lift a pause may now be out of reach."""
    table = boards.lose(table, chat_id)
    return turns.resume(table, now) if table.pause else table


def person_changed(table: Table, now: float, person: Person) -> Table:
    """A table that waits for someone to come back stops waiting once they cannot."""
    table, seat = table.with_person(person), table.seat_of(person.id)
    cut_off = seat is not None and table.out_of_reach(table.seats[seat])
    return turns.resume(table, now) if cut_off and table.pause is Pause.UNATTENDED else table
