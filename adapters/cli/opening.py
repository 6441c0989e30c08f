"""Opening a database for use: alone if it is a file, and with its schema up to date."""

import contextlib
from collections.abc import AsyncIterator

from filelock import FileLock, Timeout

from bot.store.database import Database, Unavailable, Unusable
from bot.store.upgrade import upgrade


@contextlib.asynccontextmanager
async def opened(url: str) -> AsyncIterator[Database]:
    """Raises `Unusable`."""
    database = Database(url)
    async with contextlib.AsyncExitStack() as stack:
        try:
            if database.file:
                stack.enter_context(FileLock(f"{database.file}.lock", timeout=0))
            stack.push_async_callback(database.close)
            await upgrade(database)
        except Timeout:
            raise Unusable(
                f"Another chudadi is already using {database.file}: stop it first."
            ) from None
        except (Unavailable, OSError) as error:
            raise Unusable(
                f"Cannot open the database at {database}: {error}. Check DATABASE_URL."
            ) from None
        yield database
