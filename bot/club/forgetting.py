"""Forgetting a person, and leaving everyone else's results whole."""

import asyncio
import contextlib
import logging
from functools import partial

from bot.service import daily
from bot.service.gate import Gate, Transaction
from bot.store import erasure, people, seats, tables, wiping
from bot.store.database import Database
from bot.store.errors import Unavailable
from bot.store.messages import StoredMessage
from bot.tables import seating
from bot.tables.contest import Ending
from bot.tables.options import Options
from bot.tables.problems import BrokenTable
from bot.tables.table import Table
from bot.tournaments import entry

log = logging.getLogger(__name__)


async def forget(gate: Gate, person_id: int) -> list[StoredMessage]:
    """Leave their tables and erase them, all or nothing. Returns their DM's messages."""

    def erase(tx: Transaction) -> list[StoredMessage]:
        people.hold(tx.connection, person_id)
        daily.keep_digests(tx, person_id)
        theirs = erasure.open_tables(tx.connection, person_id)
        for table_id in sorted({*theirs, *seats.open_rematches(tx.connection, person_id)}):
            with contextlib.suppress(BrokenTable):
                if tables.is_tournament(tx.connection, table_id):
                    tx.change_tournament(table_id, partial(entry.forget, person_id=person_id))
                else:
                    tx.apply(tx.load(table_id), partial(_without, person_id=person_id))
        in_dm = erasure.erase(tx.connection, person_id, keeping=[*tx.saved, *tx.saved_tournaments])
        # Read afresh, these no longer know the name.
        tx.saved = {table_id: tx.load(table_id) for table_id in tx.saved}
        tx.saved_tournaments = {each: tx.load_tournament(each) for each in tx.saved_tournaments}
        return in_dm

    database = gate.database
    # A wipe that is under way has to end first. Those who wait for it then share the next.
    async with database.maintenance if database.file else contextlib.nullcontext():
        in_dm = await gate.transact(erase)
        database.unwiped = database.file is not None
    await _wipe(database)
    return in_dm


def _without(table: Table, now: float, person_id: int) -> Table:
    if not table.practice:
        return seating.forget(table, now, person_id)
    # Delivery and the scheduler may be busy with it, so its row stays, closed and blank.
    return Table(
        table.id, table.version, Options(), practice=True, code="", since=now, ending=Ending.STOPPED
    )


async def finish_wiping(database: Database, retry_seconds: float = 60) -> None:
    """Until cancelled, take up any wipe of a SQLite file that a kill or a backup has cut short."""
    with contextlib.suppress(Unavailable):
        database.unwiped |= await database.read(wiping.interrupted)
    while True:
        if database.unwiped and not database.damage:
            await _wipe(database)
        await asyncio.sleep(retry_seconds)


async def _wipe(database: Database) -> None:
    """The person is gone whether or not this succeeds, and `finish_wiping` tries again."""
    async with database.maintenance:
        try:
            if database.unwiped and not await wiping.wipe(database):
                raise Unavailable("it is busy")
            database.unwiped = False
        except Unavailable as error:
            log.warning("The database's files may keep traces of a forgotten player: %s", error)
