"""A cursor that takes a statement to SQLite's thread in one trip, where aiosqlite's takes four."""

import sqlite3
from typing import Any, Self

import aiosqlite


class Cursor(aiosqlite.Cursor):
    """Every statement runs to its end, so even a cancelled one leaves nothing open."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection, connection._conn.cursor())  # noqa: SLF001
        self._rows: list[sqlite3.Row] = []

    async def execute(self, sql: str, parameters: Any = None) -> Self:
        def run() -> None:
            self._rows = self._cursor.execute(sql, parameters or ()).fetchall()

        await self._execute(run)  # type: ignore[no-untyped-call]
        return self

    async def fetchall(self) -> list[sqlite3.Row]:
        return self._rows

    async def close(self) -> None:
        pass
