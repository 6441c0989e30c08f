"""The rows that hold tables and tournaments."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, insert, select, update

from bot.store.schema import showings, tables

_READ = select(tables.c.version, tables.c.snapshot, tables.c.mode).where(
    tables.c.id == bindparam("table")
)
_LOCK = _READ.with_for_update()
_SAVE = update(tables).where(tables.c.id == bindparam("table"))
_SWAP = _SAVE.where(tables.c.version == bindparam("expected"))
_SOONEST = (
    select(tables.c.id, tables.c.due_at)
    .where(tables.c.idle == bindparam("idle"), tables.c.due_at.is_not(None))
    .order_by(tables.c.due_at)
    .limit(bindparam("limit"))
)


class Stored(NamedTuple):
    version: int
    snapshot: str
    mode: str


def read(connection: Connection, table_id: int, *, lock: bool = False) -> Stored | None:
    row = connection.execute(_LOCK if lock else _READ, {"table": table_id}).first()
    return None if row is None else Stored(*row)


def versions(connection: Connection, ids: Collection[int]) -> dict[int, int]:
    rows = connection.execute(select(tables.c.id, tables.c.version).where(tables.c.id.in_(ids)))
    return {row.id: row.version for row in rows}


def add(connection: Connection, **values: Any) -> int:
    blank = {"version": 0, "snapshot": "", "rated": False}
    added = connection.execute(insert(tables).values(blank | values).returning(tables.c.id))
    return int(added.scalar_one())


def save(connection: Connection, table_id: int, **values: Any) -> None:
    connection.execute(_SAVE, {"table": table_id, **values})


def swap(connection: Connection, table_id: int, expected: int, **values: Any) -> bool:
    """Save, provided that the stored version is still the one `expected`."""
    keys = {"table": table_id, "expected": expected}
    return connection.execute(_SWAP, keys | values).rowcount == 1


def count_live(connection: Connection) -> int:
    """Lobbies and matches that have not ended. Only these have a due time, which is indexed."""
    return connection.execute(select(func.count()).where(tables.c.due_at.is_not(None))).scalar_one()


def with_code(connection: Connection, code: str) -> int | None:
    return connection.scalars(select(tables.c.id).filter_by(code=code)).first()


def code_of(connection: Connection, table_id: int) -> str:
    """The one that lets people in now. It differs from the snapshot's once it has been replaced."""
    return connection.scalar(select(tables.c.code).where(tables.c.id == table_id)) or ""


def rematch_of(connection: Connection, table_id: int) -> int | None:
    return connection.scalars(select(tables.c.id).filter_by(rematch_of=table_id)).first()


def last_ended_in(connection: Connection, chat_id: int, since: float) -> int | None:
    """The last table that a chat showed, if it has ended since then."""
    last = select(func.max(showings.c.table_id)).where(showings.c.chat_id == chat_id)
    ended = select(tables.c.id).where(tables.c.ended_at > since)
    return connection.scalars(ended.where(tables.c.id == last.scalar_subquery())).first()


def soonest(connection: Connection, limit: int, *, idle: bool) -> list[tuple[int, float]]:
    """The ids and times of the next tables that need attention, or if `idle`, closing."""
    rows = connection.execute(_SOONEST, {"limit": limit, "idle": idle})
    return [(row.id, row.due_at) for row in rows]


def back_off(connection: Connection, table_id: int, until: float) -> None:
    connection.execute(_SAVE.where(tables.c.ending.is_(None)), {"table": table_id, "due_at": until})
