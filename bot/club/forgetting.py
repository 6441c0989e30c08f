"""Forgetting a person, and leaving everyone else's results whole."""

import contextlib
import logging

from sqlalchemy import Connection

from bot.service import persistence
from bot.service.gate import Gate
from bot.store import erasure, wiping
from bot.store.database import Database
from bot.store.errors import Unavailable
from bot.store.messages import StoredMessage
from bot.tables import seating
from bot.tables.options import Options
from bot.tables.problems import BrokenTable
from bot.tables.table import Ending, Table

log = logging.getLogger(__name__)


async def forget(tables: Gate, person_id: int) -> list[StoredMessage]:
    """Leave their tables and erase them, all or nothing. Returns their DM's standing messages."""

    def transaction(connection: Connection) -> tuple[list[Table], list[StoredMessage]]:
        erasure.hold(connection, person_id)
        left = []
        for table_id in erasure.open_tables(connection, person_id):
            try:
                table = persistence.load(connection, table_id, lock=True)
            except BrokenTable:
                continue
            after = _without(table, person_id, tables.clock.now())
            left.append(persistence.save(connection, table, after, tables.pace).id)
        posted = erasure.erase(connection, person_id, keeping=left)
        # Read afresh, these tables no longer know the name.
        return [persistence.load(connection, table_id) for table_id in left], posted

    database = tables.database
    # A wipe that is under way has to end first. Those who wait for it then share the next.
    async with database.maintenance if database.file else contextlib.nullcontext():
        changed, posted = await database.write(transaction)
        database.unwiped = database.file is not None
    for table in changed:
        tables.announce(table)
    await _scrub(database)
    return posted


def _without(table: Table, person_id: int, now: float) -> Table:
    if table.practice:
        # Delivery and the sweep may be busy with it, so its row stays, closed and blank.
        return Table(table.id, table.version, Options(), True, "", now, ending=Ending.STOPPED)
    if table.ending or person_id not in table.members:
        return table
    return seating.leave(table, now, person_id)


async def finish_wiping(database: Database) -> None:
    """Take up a wipe of a SQLite file that the last process did not live to finish."""
    with contextlib.suppress(Unavailable):
        if await database.read(wiping.interrupted):
            database.unwiped = True
            await _scrub(database)


async def _scrub(database: Database) -> None:
    """The person is gone whether or not this succeeds, and the next one's scrub covers both."""
    async with database.maintenance:
        try:
            if database.unwiped and not await wiping.scrub(database):
                raise Unavailable("it is busy")
            database.unwiped = False
        except Unavailable as error:
            log.warning("The database's files may keep traces of a forgotten player: %s", error)
