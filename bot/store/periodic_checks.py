"""Finding damage to a SQLite file in use, before any query meets it."""

import asyncio
import contextlib
import os
import time
from pathlib import Path

from bot.store import integrity
from bot.store.database import Database
from bot.store.errors import GONE, Unavailable

# These are real seconds, whatever the bot's clock.
CHECK_SECONDS = 1.0
RECHECK_SECONDS = 86400


async def watch(database: Database, identity: os.stat_result, *, checked: bool) -> None:
    """Returns once there is damage. Unless the file has just been `checked`, that comes first."""
    file = database.file
    assert file is not None
    due = time.monotonic() + (RECHECK_SECONDS if checked else 0)
    while not database.damage:
        await asyncio.sleep(CHECK_SECONDS)
        with contextlib.suppress(Unavailable), database.noting_faults():
            # SQLite goes on saving to a file that has lost its name, and so loses every move.
            if not (file.exists() and os.path.samestat(identity, file.stat())):
                raise Unavailable("the file has been moved, deleted or replaced", GONE)
            if time.monotonic() >= due:
                async with database.maintenance:
                    await _check_pages(file)
                due = time.monotonic() + RECHECK_SECONDS


async def _check_pages(file: Path) -> None:
    with integrity.reading(file) as connection:
        check = asyncio.create_task(asyncio.to_thread(integrity.check_pages, connection))
        try:
            await asyncio.shield(check)
        finally:
            while not check.done():
                connection.interrupt()
                await asyncio.wait([check], timeout=0.05)
            check.exception()
