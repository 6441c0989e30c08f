"""The pauses that players ask for, and who may ask."""

import math

from bot.tables import pauses, turns
from bot.tables.contest import Pause
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Control
from bot.tables.table import Table


def set_pause(
    table: Table, now: float, person_id: int, on: bool | None, sent_at: float = math.inf
) -> Table:
    """`None` switches over from how the table stood when they asked."""
    table.require_match()
    table.require_independent()
    if person_id not in table.members:
        raise Refused(Problem.IN_QUEUE if person_id in table.waiting else Problem.NOT_SEATED)
    if pauses.wants_pause(table, person_id, on, min(now, sent_at)) == bool(table.pause):
        return table
    return _resume(table, now, person_id) if table.pause else _pause(table, now, person_id)


def _pause(table: Table, now: float, person_id: int) -> Table:
    seat = table.require_seat(person_id)
    if not table.seats[seat].may_pause:
        raise Refused(Problem.PAUSE_LIFTED)
    if table.closes_at and seat == table.would_forfeit:
        raise Refused(Problem.MOVE_TO_KEEP)
    return turns.pause(table.with_urgent_panel(seat, acted_at=now), Pause.BREAK, now, by=person_id)


def _resume(table: Table, now: float, person_id: int) -> Table:
    """Anyone at the table may, even if they have yet to be dealt in."""
    seat = table.seat_of(person_id)
    pauser = table.seat_of(table.pause_changed_by) if table.pause_changed_by else None
    if pauser is not None and pauser != seat:
        table = table.with_seat(pauser, may_pause=False)
    if seat is not None:
        table = table.with_urgent_panel(seat, acted_at=now)
        if table.pause is Pause.UNATTENDED or table.seats[seat].control is Control.AWAY:
            table = table.with_seat(seat, control=Control.PLAYER, timeouts=0)
    return turns.resume(table, now, by=person_id)
