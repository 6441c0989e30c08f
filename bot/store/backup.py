"""Copying a SQLite database while it is in use."""

import contextlib
import sqlite3
import tempfile
from pathlib import Path

from bot.store.errors import outages


def copy_sqlite(source: Path, target: Path) -> None:
    """Put a consistent copy at `target`, whole or not at all. Raises `Unavailable`."""
    with outages(), tempfile.TemporaryDirectory(prefix=".chudadi-", dir=target.parent) as folder:
        draft = Path(folder) / "copy.db"
        # It holds live hands, so other users of the machine may not read it.
        draft.touch(mode=0o600)
        with (
            contextlib.closing(sqlite3.connect(source)) as original,
            contextlib.closing(sqlite3.connect(draft)) as copy,
        ):
            original.backup(copy)
            # Out of WAL mode it stays a single file, whoever opens it.
            copy.execute("PRAGMA journal_mode=DELETE")
        draft.replace(target)
