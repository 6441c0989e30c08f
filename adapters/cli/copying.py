"""`chudadi backup` and `chudadi transfer`: the data, copied somewhere else."""

import os
from pathlib import Path

from adapters.server.opening import BAD_NAMES, COMPANIONS, explained, opened
from adapters.server.settings import BadSetting
from bot.store import integrity
from bot.store.backup import check_replaceable, copy_sqlite
from bot.store.database import Database
from bot.store.errors import DAMAGE, FOREIGN, Unavailable, Unusable, as_unavailable
from bot.store.transfer import transfer
from bot.store.upgrade import head


def back_up(url: str, target: Path, *, overwrite: bool) -> str:
    """Returns a line for the host. Raises `BadSetting`, `Unusable` or `Unavailable`."""
    database = Database(url)
    source = database.file
    if source is None:
        raise BadSetting("DATABASE_URL names a PostgreSQL database: back that up with pg_dump.")
    with explained(database):
        if not source.is_file():
            raise BadSetting(f"There is no database at {source}: check DATABASE_URL.")
    try:
        with as_unavailable():
            _check_target(source, target, overwrite=overwrite)
        copy_sqlite(source, target, head(), strict=os.path.lexists(target))
    except Unavailable as error:
        fault = f"Cannot copy {source} to {target}: {error}."
        if error.code in DAMAGE:
            raise Unusable(f"{fault} Nothing was replaced: restore an earlier backup.") from None
        if error.code == FOREIGN:
            raise Unusable(f"{fault} Nothing was replaced: check DATABASE_URL.") from None
        if error.code in BAD_NAMES:
            raise Unusable(f"{fault} Choose another name.") from None
        raise Unavailable(f"{fault} Check that both folders are writable and have room.") from None
    return f"Copied {source} to {target}."


def _check_target(source: Path, target: Path, *, overwrite: bool) -> None:
    ours = os.path.realpath(target) in {f"{source}{ending}" for ending in COMPANIONS}
    if ours or (target.exists() and target.samefile(source)):
        raise Unusable(f"{target} is the database itself: choose another name.")
    check_replaceable(target)
    if target.exists() and not overwrite:
        raise Unusable(f"{target} already exists: choose another name, or add --overwrite.")


async def move_to_postgres(file: Path, url: str) -> str:
    """Returns a line for the host. Raises `BadSetting`, `Unusable` or `Unavailable`."""
    if not Database(url).shared:
        raise BadSetting("Set DATABASE_URL to the empty PostgreSQL database, as postgresql://...")
    _check_source(file)
    async with opened(file, "the command", check_all=True) as source, opened(url) as target:
        with explained(target):
            counts = await transfer(source, target)
    return (
        f"Copied {sum(counts.values())} rows from {source} to {target}: "
        f"tables {counts['tables']}, people {counts['people']}, deals {counts['deals']}."
    )


def _check_source(file: Path) -> None:
    """Opening it would otherwise make an empty database, and copy that."""
    database = Database(file)
    with explained(database, "the command"):
        if not (database.file and database.file.is_file()) or integrity.is_blank(database.file):
            raise BadSetting(f"There is no database at {file}: name the SQLite file to copy.")
