"""Opening a database for use: alone if it is a file, and with its schema up to date."""

import contextlib
from collections.abc import AsyncIterator, Iterator

from filelock import FileLock, Timeout

from bot.store.database import Database
from bot.store.errors import NOT_PERMITTED, Unavailable, Unusable, outages
from bot.store.upgrade import upgrade

_MENDS = {
    "28000": "Check the user name and sslmode in DATABASE_URL, and the server's pg_hba.conf.",
    "28P01": "Check the user name and password in DATABASE_URL.",
    "3D000": "Create it with createdb, or correct its name in DATABASE_URL.",
    NOT_PERMITTED: "Make the user in DATABASE_URL the owner of the database.",
    "42704": "Remove that parameter from DATABASE_URL.",
    "SQLITE_CORRUPT": "Restore a backup.",
    "SQLITE_ERROR": "Point DATABASE_URL at chudadi's own file, or at a new one.",
    "SQLITE_NOTADB": "Point DATABASE_URL at another file, or restore a backup.",
}
"""For the faults that waiting will not cure, by their code."""


@contextlib.asynccontextmanager
async def opened(url: str) -> AsyncIterator[Database]:
    """Raises `Unusable` or `Unavailable`, as `explained` does."""
    database = Database(url)
    async with contextlib.AsyncExitStack() as stack:
        with explained(database):
            if database.file:
                try:
                    stack.enter_context(FileLock(f"{database.file}.lock", timeout=0))
                except Timeout:
                    raise Unusable(
                        f"Another chudadi is already using {database.file}: stop it first."
                    ) from None
            stack.push_async_callback(database.close)
            await upgrade(database)
        yield database


@contextlib.contextmanager
def explained(database: Database) -> Iterator[None]:
    """Word a fault as one line with its mend. One that may pass by itself stays `Unavailable`."""
    try:
        with outages():
            yield
    except Unavailable as error:
        fault = f"Cannot use the database at {database}: {error}."
        if error.code in _MENDS:
            raise Unusable(f"{fault} {_MENDS[error.code]}") from None
        rest = "its folder is writable and has room" if database.file else "the server is running"
        raise Unavailable(f"{fault} Check DATABASE_URL, and that {rest}.") from None
