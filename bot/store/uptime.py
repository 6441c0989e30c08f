"""When the bot could save moves, and when it could not."""

from typing import NamedTuple

from sqlalchemy import Connection, false, select, update

from bot.store.database import insert_over
from bot.store.schema import heartbeat, outages, tables

RECENT_SECONDS = 14 * 24 * 3600
"""Much longer than any turn, or any notice that a table will close."""
MOST_READ = 200


class Outage(NamedTuple):
    began_at: float
    ended_at: float


def beat(connection: Connection, now: float, *, interrupted: bool) -> list[Outage]:
    """Note that the bot is up, and if it was `interrupted`, that it was not since the last beat.

    Returns the latest outages, the oldest first.
    """
    if interrupted:
        last = connection.scalar(select(heartbeat.c.at).with_for_update()) or 0.0
        if last < now:
            connection.execute(insert_over(connection, outages), Outage(last, now)._asdict())
    connection.execute(insert_over(connection, heartbeat), {"id": 1, "at": now})
    recent = select(outages).where(outages.c.ended_at >= now - RECENT_SECONDS)
    latest = recent.order_by(outages.c.began_at.desc()).limit(MOST_READ)
    return sorted(Outage(*row) for row in connection.execute(latest))


def seconds_down(connection: Connection, since: float, until: float) -> float:
    within = select(outages).where(outages.c.ended_at > since, outages.c.began_at < until)
    return sum(min(ended, until) - max(began, since) for began, ended in connection.execute(within))


def recheck_tables(connection: Connection, now: float, *, due_after: float) -> None:
    """Have the scheduler look at the slow games now, whose boards show a deadline that moved."""
    slow = (tables.c.idle == false(), tables.c.due_at > due_after)
    connection.execute(update(tables).where(*slow).values(due_at=now))
