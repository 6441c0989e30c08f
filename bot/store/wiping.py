"""Ridding a SQLite file of the copies that erased rows leave, while play goes on.

`secure_delete` wipes a row where it stands, but not where it stood before its page was rearranged.
So each table that names people is copied to new pages and its old ones are freed, which wipes
them. That is done a batch at a time, with triggers to keep the copy current in between.
"""

import asyncio
import re
import sqlite3
from collections.abc import Sequence

import aiosqlite
from sqlalchemy import Connection, Table

from bot.store.backup import remove_own_copies
from bot.store.database import Database
from bot.store.errors import Unavailable, as_unavailable
from bot.store.schema import messages, people

BATCH = 10_000
_WAIT_MILLISECONDS = 500
_LOG_TRIES = 3

_TABLES = (people, messages)
_CHANGES = ("INSERT", "UPDATE", "DELETE")
_DROP_TRIGGERS = [f"DROP TRIGGER IF EXISTS wiping_{change}" for change in _CHANGES]
_COPIES = ("wiping_new", "wiping_old")


def interrupted(connection: Connection) -> bool:
    """Whether a scrub was cut short. The next one clears up after it."""
    query = f"SELECT 1 FROM sqlite_master WHERE name IN {_COPIES}"
    return connection.exec_driver_sql(query).first() is not None


def abandon(connection: Connection) -> None:
    """Remove what an interrupted scrub left, which would be in a migration's way."""
    for statement in (*_DROP_TRIGGERS, *(f"DROP TABLE IF EXISTS {name}" for name in _COPIES)):
        connection.exec_driver_sql(statement)


async def wipe(database: Database) -> bool:
    """Hold `database.maintenance` around this. Raises `Unavailable`.

    It returns false if something else, such as a backup, was reading until the end.
    """
    assert database.file is not None
    if database.damage:
        # Freeing the pages of a damaged table could wipe those of a sound one.
        raise Unavailable(str(database.damage))
    with database.noting_faults(writing=True):
        async with aiosqlite.connect(database.file, isolation_level=None) as connection:
            # With the first two, renaming a table leaves other tables' links to that name alone.
            await connection.executescript(
                "PRAGMA foreign_keys=OFF; PRAGMA legacy_alter_table=ON; PRAGMA secure_delete=ON;"
                "PRAGMA synchronous=NORMAL; PRAGMA wal_autocheckpoint=0; PRAGMA cache_size=-16000"
            )
            wiper = _Wiper(database, connection)
            await wiper.write(*_DROP_TRIGGERS)
            for name in _COPIES:
                await wiper.drop(name)
            for table in _TABLES:
                await wiper.rebuild(table)
            emptied = await wiper.empty_log()
    with as_unavailable():
        await asyncio.to_thread(remove_own_copies, database.file)
    return emptied


class _Wiper:
    def __init__(self, database: Database, connection: aiosqlite.Connection) -> None:
        self._database = database
        self._connection = connection

    async def rebuild(self, table: Table) -> None:
        name = table.name
        query = "SELECT name, sql FROM sqlite_master WHERE tbl_name = ? AND type = ? AND sql > ''"
        ((_, definition),) = await self._read(query, name, "table")
        indexes = await self._read(query, name, "index")
        await self.write(re.sub(r"[^(]+", "CREATE TABLE wiping_new ", definition, count=1))
        await self.write(*_triggers(table))
        done = 0
        while last := await self._batch_end(name, after=done):
            rows = f"SELECT * FROM {name} WHERE rowid > {done} AND rowid <= {last}"
            await self.write(f"INSERT OR IGNORE INTO wiping_new {rows}")
            done = last
        await self.write(
            *_DROP_TRIGGERS,
            # The last id given out may be that of an erased row.
            "DELETE FROM sqlite_sequence WHERE name = 'wiping_new'",
            f"UPDATE sqlite_sequence SET name = 'wiping_new' WHERE name = '{name}'",
            *(f"DROP INDEX {index}" for index, _ in indexes),
            f"ALTER TABLE {name} RENAME TO wiping_old",
            f"ALTER TABLE wiping_new RENAME TO {name}",
            *(sql for _, sql in indexes),
        )
        await self.drop("wiping_old")

    async def drop(self, name: str) -> None:
        if await self._read("SELECT 1 FROM sqlite_master WHERE name = ?", name):
            while last := await self._batch_end(name, after=0):
                await self.write(f"DELETE FROM {name} WHERE rowid <= {last}")
            await self.write(f"DROP TABLE {name}")

    async def write(self, *statements: str) -> None:
        # Queueing for the bot's one writing connection lets every waiting move go first.
        async with self._database.writer.connect():
            await self._connection.executescript(
                ";".join(("BEGIN IMMEDIATE", *statements, "COMMIT"))
            )

    async def empty_log(self) -> bool:
        # No move can be saved while this waits, so it must give up well before a move would.
        await self._read(f"PRAGMA busy_timeout={_WAIT_MILLISECONDS}")
        for _ in range(_LOG_TRIES):
            async with self._database.writer.connect():
                ((busy, _, _),) = await self._read("PRAGMA wal_checkpoint(TRUNCATE)")
            if not busy:
                return True
        return False

    async def _batch_end(self, name: str, after: int) -> int | None:
        batch = f"SELECT rowid AS id FROM {name} WHERE rowid > ? ORDER BY rowid LIMIT {BATCH}"
        ((last, count),) = await self._read(f"SELECT max(id), count(*) FROM ({batch})", after)
        if count == BATCH:
            # Otherwise the log would grow by every batch, for some move's commit to fold in.
            await self._read("PRAGMA wal_checkpoint(PASSIVE)")
        return last and int(last)

    async def _read(self, query: str, *values: object) -> Sequence[sqlite3.Row]:
        return list(await self._connection.execute_fetchall(query, values))


def _triggers(table: Table) -> list[str]:
    def row(version: str) -> str:
        return " AND ".join(f"{key.name} = {version}.{key.name}" for key in table.primary_key)

    remove = f"DELETE FROM wiping_new WHERE {row('OLD')};"
    add = f"INSERT INTO wiping_new SELECT * FROM {table.name} WHERE {row('NEW')};"
    return [
        f"CREATE TRIGGER wiping_{change} AFTER {change} ON {table.name} BEGIN {body} END"
        for change, body in zip(_CHANGES, (add, remove + add, remove), strict=True)
    ]
