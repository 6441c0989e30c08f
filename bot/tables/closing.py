"""When an idle table closes: the warning that comes first, and keeping it open."""

from dataclasses import replace
from typing import NamedTuple

from bot.tables.durations import DAY, HOUR, MINUTE
from bot.tables.problems import Problem, Refused
from bot.tables.table import Closing, Table


class IdleLimit(NamedTuple):
    seconds: float
    """How long a table may lie idle."""
    notice: float
    """How much of that is left when its players are warned."""


def idle_limit(table: Table) -> IdleLimit:
    if table.practice:
        return IdleLimit(30 * DAY, 3 * DAY)
    if table.match is None:
        slow = table.options.slow
        return IdleLimit(3 * DAY, DAY) if slow else IdleLimit(30 * MINUTE, 10 * MINUTE)
    if not table.members:
        return IdleLimit(HOUR, 10 * MINUTE)
    return IdleLimit(7 * DAY, DAY) if table.pause else IdleLimit(DAY, 6 * HOUR)


def warning_at(table: Table) -> float:
    limit = idle_limit(table)
    idle_since = max(table.pause_changed_at if table.pause else table.since, table.kept_at)
    return idle_since + limit.seconds - limit.notice


def warn(table: Table, now: float) -> Table:
    """The notice runs from now, however late an outage or an upgrade has made this."""
    return announce(replace(table, closing=Closing(now, now + idle_limit(table).notice)))


def announce(table: Table) -> Table:
    return table.with_new_messages().with_alerts(table.people)


def would_forfeit(table: Table) -> int | None:
    """The seat that a rated match is waiting for, which keeps it only by moving."""
    return table.on_turn if table.rated else None


def keep(table: Table, now: float, person_id: int) -> Table:
    """Start the wait afresh. Anyone at the table may, and so may someone who can come back."""
    table.require_open()
    seat = table.seat_of(person_id)
    if person_id not in table.people and (seat is None or table.seats[seat].kicked):
        raise Refused(Problem.NOT_SEATED)
    if table.closes_at is None:
        return table
    if seat is not None and seat == would_forfeit(table):
        raise Refused(Problem.MOVE_TO_KEEP)
    return replace(table, closing=None, kept_at=now)
