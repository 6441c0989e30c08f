"""Never giving out an id twice, even after a backup is restored.

Buttons and links name tables, people and chats by id, and outlive the rows that a restore loses.
Nothing in a database tells a restore from a restart, so every outage uses up an id for each second
since the last heartbeat. What was lost was made in those seconds, and at a slower rate than that.
"""

import math

from sqlalchemy import Connection, select, text

from bot.store.schema import chats, heartbeat, people, tables

LARGEST = 999_999_999
"""What a button or a link can carry."""
_SHARE = 20
"""A skip takes at most one part in this many of the ids left, however wrong the clock was."""

_LAST = {
    "sqlite": text("SELECT seq FROM sqlite_sequence WHERE name = :table"),
    "postgresql": text("SELECT nextval(pg_get_serial_sequence(:table, 'id'))"),
}
_SKIP = {
    "sqlite": (
        text(
            "INSERT INTO sqlite_sequence SELECT :table, 0 "
            "WHERE :table NOT IN (SELECT name FROM sqlite_sequence)"
        ),
        text("UPDATE sqlite_sequence SET seq = seq + :count WHERE name = :table"),
    ),
    # From a fresh value, since other processes go on drawing ids.
    "postgresql": (
        text(
            "SELECT setval(ids, nextval(ids) + :count) "
            "FROM pg_get_serial_sequence(:table, 'id') AS ids"
        ),
    ),
}


def skip_lost(connection: Connection, now: float) -> None:
    """Call it as an outage ends, before the next heartbeat."""
    beat_at = connection.scalar(select(heartbeat.c.at))
    if beat_at is None or beat_at >= now:
        return
    dialect = connection.dialect.name
    for table in (tables, people, chats):
        last = connection.scalar(_LAST[dialect], {"table": table.name}) or 0
        count = min(math.ceil(now - beat_at), (LARGEST - last) // _SHARE)
        for statement in _SKIP[dialect]:
            connection.execute(statement, {"table": table.name, "count": count})
