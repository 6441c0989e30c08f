"""`chudadi backup` and `chudadi transfer`: the data, copied somewhere else."""

import contextlib
import sqlite3
from pathlib import Path

from adapters.cli.opening import explained, opened
from adapters.cli.settings import BadSetting
from bot.store.backup import copy_sqlite
from bot.store.database import Database
from bot.store.errors import Unavailable, Unusable
from bot.store.transfer import transfer


def back_up(url: str, target: Path, *, overwrite: bool) -> str:
    """Returns a line for the host. Raises `BadSetting`, `Unusable` or `Unavailable`."""
    source = Database(url).file
    if source is None:
        raise BadSetting("DATABASE_URL names a PostgreSQL database: back that up with pg_dump.")
    if not source.is_file():
        raise BadSetting(f"There is no database at {source}: check DATABASE_URL.")
    if str(target.resolve()) in {f"{source}{suffix}" for suffix in ("", "-wal", "-shm", ".lock")}:
        raise Unusable(f"{target} is the database itself: choose another name.")
    if target.exists() and not overwrite:
        raise Unusable(f"{target} already exists: choose another name, or add --overwrite.")
    try:
        copy_sqlite(source, target)
    except Unavailable as error:
        raise Unavailable(f"Cannot copy {source} to {target}: {error}.") from None
    return f"Copied {source} to {target}."


async def move_to_postgres(file: Path, url: str) -> str:
    """Returns a line for the host. Raises `BadSetting`, `Unusable` or `Unavailable`."""
    if not Database(url).shared:
        raise BadSetting("Set DATABASE_URL to the empty PostgreSQL database, as postgresql://...")
    async with opened(_url_of(file)) as source, opened(url) as target:
        with explained(target):
            counts = await transfer(source, target)
    return (
        f"Copied {sum(counts.values())} rows from {source} to {target}: "
        f"tables {counts['tables']}, people {counts['people']}, deals {counts['deals']}."
    )


def _url_of(file: Path) -> str:
    if not file.is_file():
        raise BadSetting(f"There is no database at {file}: name the SQLite file to copy.")
    # Opening it would otherwise create our tables in a stranger's file.
    with contextlib.closing(sqlite3.connect(file)) as connection:
        try:
            connection.execute("SELECT snapshot FROM tables, alembic_version LIMIT 0")
        except sqlite3.Error:
            raise BadSetting(f"{file} is not a chudadi database: name the file to copy.") from None
    return f"sqlite:///{file}"
