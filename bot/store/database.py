"""Connections and transactions."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Insert, Table, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.store.cursor import Cursor
from bot.store.errors import DAMAGE, DEADLOCK, Unavailable, Unusable, as_unavailable
from bot.store.urls import file_url, parse_url

P = ParamSpec("P")
T = TypeVar("T")

POSTGRES_TIMEOUT = 5.0
"""Real seconds in which PostgreSQL must finish a piece of work, connecting included."""
DEADLOCK_RETRIES = 3


class Database:
    """Work is a plain function of a connection, so nothing can await the network inside it."""

    def __init__(self, url: str | Path) -> None:
        self.url = file_url(url) if isinstance(url, Path) else parse_url(url)
        is_file = self.url.get_backend_name() == "sqlite"
        self.file = Path(self.url.database or "") if is_file else None
        self.on_fault: Callable[[Unavailable, bool], None] = lambda _error, _writing: None
        """Hears of every failure, and whether a write met it."""
        self.on_damage: Callable[[Unavailable], None] = lambda _: None
        """Hears of the first damage that is found."""
        self.damage: Unavailable | None = None
        self.maintenance = asyncio.Lock()
        """Held while a file is wiped or checked, since either would get in the other's way."""
        self.unwiped = False
        """Whether someone has been erased since the file was last wiped."""
        self._writes: set[asyncio.Task[Any]] = set()
        self._timeout = None if self.file else POSTGRES_TIMEOUT
        if self.file:
            # One process has the file, so this one connection puts all its writes in order.
            self.writer = _sqlite_engine(self.url, connections=1)
            self._reader = _sqlite_engine(self.url, connections=2)
        else:
            self.writer = _postgres_engine(self.url)
            self._reader = self.writer.execution_options(isolation_level="AUTOCOMMIT")

    def __str__(self) -> str:
        """Where it is, without any password."""
        return str(self.file or f"{self.url.host or 'localhost'}/{self.url.database}")

    @property
    def shared(self) -> bool:
        """Whether other processes may be changing it too."""
        return self.file is None

    @contextlib.contextmanager
    def noting_faults(self, *, writing: bool = False) -> Iterator[None]:
        """As `as_unavailable`, and report damage, and every failure, to whoever listens."""
        try:
            with as_unavailable():
                yield
        except Unavailable as error:
            if error.code in DAMAGE and not self.damage:
                self.damage = error
                self.on_damage(error)
            self.on_fault(error, writing)
            raise

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run queries outside any transaction. Raises `Unavailable`."""
        with self.noting_faults():
            async with asyncio.timeout(self._timeout), self._reader.connect() as connection:
                return await connection.run_sync(work, *args, **kwargs)

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run one transaction, to its end even if the caller is cancelled. Raises `Unavailable`.

        Work that is undone to break a deadlock runs again, so it must change nothing but rows.
        """
        return await self.write_then(lambda c: work(c, *args, **kwargs), lambda _: None)

    async def write_then(self, work: Callable[[Connection], T], then: Callable[[T], None]) -> T:
        """As `write`, and once it is committed call `then`, even if the caller is cancelled."""

        async def attempt() -> T:
            with as_unavailable():
                async with asyncio.timeout(self._timeout), self.writer.begin() as connection:
                    result = await connection.run_sync(work)
            then(result)
            return result

        async def transaction() -> T:
            with self.noting_faults(writing=True):
                for _ in range(DEADLOCK_RETRIES):
                    try:
                        return await attempt()
                    except Unavailable as error:
                        if error.code != DEADLOCK:
                            raise
                return await attempt()

        task = asyncio.create_task(transaction())
        self._writes.add(task)
        task.add_done_callback(self._write_ended)
        return await asyncio.shield(task)

    def _write_ended(self, task: asyncio.Task[Any]) -> None:
        self._writes.discard(task)
        # Unless it is fetched, asyncio logs a refusal whose caller was cancelled as a bug.
        if not task.cancelled():
            task.exception()

    async def write_without_timeout(self, work: Callable[[Connection], T]) -> T:
        """Run one transaction that may take as long as it needs. Raises `Unavailable`."""
        with self.noting_faults(writing=True):
            async with self.writer.begin() as connection:
                return await connection.run_sync(work)

    async def close(self) -> None:
        await asyncio.gather(*self._writes, return_exceptions=True)
        await self._reader.dispose()
        await self.writer.dispose()


def insert_new(connection: Connection, table: Table) -> Insert:
    """An INSERT that does nothing where the row is already there."""
    return _upsert(connection.dialect.name, table, overwrite=False)


def insert_over(connection: Connection, table: Table) -> Insert:
    """An INSERT that replaces any row with the same primary key."""
    return _upsert(connection.dialect.name, table, overwrite=True)


@cache
def _upsert(dialect: str, table: Table, *, overwrite: bool) -> Insert:
    statement = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    if not overwrite:
        return statement.on_conflict_do_nothing()
    rest = {c.name: statement.excluded[c.name] for c in table.columns if not c.primary_key}
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest)


def _sqlite_engine(url: URL, connections: int) -> AsyncEngine:
    # Every call to the driver is a trip to its thread, so the pool makes none of its own.
    pool = {"pool_size": connections, "max_overflow": 0, "pool_timeout": None}
    engine = create_async_engine(url, hide_parameters=True, pool_reset_on_return=None, **pool)

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.driver_connection.cursor = partial(Cursor, connection.driver_connection)
        # The driver then begins a transaction along with its first write, which saves a trip.
        connection.isolation_level = "IMMEDIATE"
        cursor = connection.cursor()
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
            "secure_delete=ON",
        ):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @event.listens_for(engine.sync_engine, "reset")
    def undo_failed_commit(connection: Any, _record: object, _state: object) -> None:
        # Left open, it would be committed along with the next transaction.
        if connection.driver_connection.in_transaction:
            connection.rollback()

    return engine


def _postgres_engine(url: URL) -> AsyncEngine:
    try:
        from bot.store import postgres
    except ModuleNotFoundError:
        raise Unusable(
            "PostgreSQL needs the postgres extra: in your clone, run pip install '.[postgres]'"
        ) from None
    return postgres.engine(url)
