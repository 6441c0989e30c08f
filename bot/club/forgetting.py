"""Forgetting a person, and leaving everyone else's results whole."""

import contextlib
import logging

from sqlalchemy import Connection

from bot.store import erasure
from bot.store.database import Database
from bot.store.errors import Unavailable
from bot.store.messages import Posted
from bot.tables import ledger, seating
from bot.tables.options import Options
from bot.tables.problems import BrokenTable
from bot.tables.service import Tables
from bot.tables.table import Ending, Table

log = logging.getLogger(__name__)


async def forget(tables: Tables, person_id: int) -> list[Posted]:
    """Leave their tables and erase them, all or nothing. Returns their DM's standing messages."""

    def transaction(connection: Connection) -> tuple[list[Table], list[Posted]]:
        erasure.hold(connection, person_id)
        left = []
        for table_id in erasure.open_tables(connection, person_id):
            try:
                table = ledger.load(connection, table_id, lock=True)
            except BrokenTable:
                continue
            after = _without(table, person_id, tables.clock.now())
            left.append(ledger.save(connection, table, after, tables.pace).id)
        posted = erasure.erase(connection, person_id, keeping=left)
        # Read afresh, these tables no longer know the name.
        return [ledger.load(connection, table_id) for table_id in left], posted

    changed, posted = await tables.database.write(transaction)
    for table in changed:
        tables.announce(table)
    if tables.database.file:
        await _scrub(tables.database)
    return posted


def _without(table: Table, person_id: int, now: float) -> Table:
    if table.practice:
        # Delivery and the sweep may be busy with it, so its row stays, closed and blank.
        return Table(table.id, table.version, Options(), True, "", now, ending=Ending.STOPPED)
    if table.ending or person_id not in table.members:
        return table
    return seating.leave(table, now, person_id)


async def _scrub(database: Database) -> None:
    """The person is gone whether or not this succeeds, and the next one's scrub covers both."""
    with contextlib.suppress(Unavailable):
        if await database.read(erasure.scrub):
            return
    log.warning("The database is busy, so its files may keep traces of a forgotten player")
