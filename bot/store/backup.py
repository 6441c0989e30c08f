"""Copying a SQLite database while it is in use."""

import contextlib
import glob
import os
import shutil
import sqlite3
import stat
import tempfile
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock

from bot.store import integrity
from bot.store.errors import Unavailable, Unusable, as_unavailable

_DRAFTS, _DRAFT, _DRAFT_LOCK = ".chudadi-", "copy.db", "lock"
_BEFORE_UPGRADE = ".before-upgrade-from-"


def copy_sqlite(source: Path, target: Path, head: str, *, strict: bool = False) -> None:
    """Put a copy at `target` once it is proved a whole chudadi database, and is on disk.

    `head` is this release's revision. Unless `strict`, a row that cannot be read is copied as
    it is. Raises `Unusable` or `Unavailable`.
    """
    with as_unavailable():
        check_replaceable(target)
        remove_drafts(target.parent)
        with _draft_in(target.parent) as draft:
            _copy_pages(source, draft)
            with integrity.reading(draft) as copy:
                integrity.check_schema(copy, head)
                integrity.check_pages(copy)
                if strict and not integrity.values_readable(copy):
                    raise Unusable(
                        f"A row of {source} is damaged, so {target} was not replaced: "
                        "keep that, and back up under a new name."
                    )
            if strict and _has_people(target) and not _has_people(draft):
                raise Unusable(
                    f"{source} is empty, so {target} was not replaced: check DATABASE_URL."
                )
            _sync(draft, os.O_RDWR)
            draft.replace(target)
        # Windows and some network drives cannot sync a folder.
        with contextlib.suppress(OSError):
            _sync(target.parent, os.O_RDONLY)


def copy_before_upgrade(file: Path, revision: str, head: str) -> Path:
    """Returns where it is. Raises `Unusable` or `Unavailable`."""
    copy = file.with_name(f"{file.name}{_BEFORE_UPGRADE}{revision}")
    copy_sqlite(file, copy, head)
    return copy


def remove_own_copies(file: Path) -> None:
    """Those that the host never asked for, and may not know of. Raises `OSError`."""
    remove_drafts(file.parent)
    for copy in file.parent.glob(f"{glob.escape(file.name)}{_BEFORE_UPGRADE}{'[0-9]' * 4}"):
        copy.unlink()


def remove_drafts(folder: Path) -> None:
    """Those whose makers were killed. One that is still being written is locked."""
    for draft in folder.glob(f"{_DRAFTS}*/{_DRAFT}"):
        with contextlib.suppress(OSError):  # A lock's timeout is one too.
            with FileLock(draft.with_name(_DRAFT_LOCK), timeout=0):
                draft.unlink()
            shutil.rmtree(draft.parent)


@contextlib.contextmanager
def _draft_in(folder: Path) -> Iterator[Path]:
    with (
        tempfile.TemporaryDirectory(prefix=_DRAFTS, dir=folder) as own,
        FileLock(Path(own, _DRAFT_LOCK)),
    ):
        draft = Path(own, _DRAFT).absolute()
        # It holds live hands, so other users of the machine may not read it.
        draft.touch(mode=0o600)
        yield draft


def check_replaceable(target: Path) -> None:
    """Raises `Unusable` or `OSError`."""
    with contextlib.suppress(FileNotFoundError):
        if not stat.S_ISREG(target.lstat().st_mode):
            raise Unusable(f"{target} is not a regular file, so no copy may replace it.")
    for log in (f"{target}-wal", f"{target}-journal"):
        # SQLite would apply the old file's log to the new one.
        if os.path.lexists(log):
            raise Unusable(
                f"{log} would corrupt a copy at {target}: close what has that open, or move both."
            )


def _has_people(file: Path) -> bool:
    with contextlib.suppress(Unavailable), integrity.reading(file) as connection:
        return connection.execute("SELECT 1 FROM people LIMIT 1").fetchone() is not None
    return False


def _copy_pages(source: Path, draft: Path) -> None:
    with integrity.reading(source) as original, contextlib.closing(sqlite3.connect(draft)) as copy:
        # A query gives up on a locked file, for which `backup` would wait for ever.
        original.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
        original.backup(copy)
        # Out of WAL mode it stays a single file, whoever opens it.
        copy.execute("PRAGMA journal_mode=DELETE")


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
