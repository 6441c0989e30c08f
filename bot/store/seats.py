"""The tables and tournaments that each person is at now."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from bot.store.schema import attendance, seats, tables

_OF_PERSON = (
    select(seats.c.table_id)
    .where(seats.c.person_id == bindparam("person"))
    .order_by(seats.c.table_id)
)


def of_person(connection: Connection, person_id: int) -> list[int]:
    return list(connection.scalars(_OF_PERSON, {"person": person_id}))


def alone(connection: Connection, person_id: int, mode: str | None = None) -> list[int]:
    """Those that they play alone, or those of them in one mode."""
    query = _OF_PERSON.join(tables).where(tables.c.alone)
    query = query.where(tables.c.mode == mode) if mode else query
    return list(connection.scalars(query, {"person": person_id}))


def with_others(connection: Connection, person_id: int) -> list[int]:
    query = _OF_PERSON.join(tables).where(~tables.c.alone)
    return list(connection.scalars(query, {"person": person_id}))


def count(connection: Connection, person_id: int) -> int:
    """Those with other people. A contest of many tables counts once."""
    theirs = select(func.count()).select_from(seats.join(tables))
    counted = theirs.where(
        seats.c.person_id == person_id, tables.c.parent_id.is_(None), ~tables.c.alone
    )
    return connection.execute(counted).scalar_one()


def ever(connection: Connection, person_id: int) -> int:
    """How many tables they have been at, of any kind."""
    theirs = select(func.count()).where(attendance.c.person_id == person_id)
    return connection.execute(theirs).scalar_one()


def open_rematches(connection: Connection, person_id: int) -> list[int]:
    """Those of tables that they have been at, which may be waiting for them."""
    attended = select(attendance.c.table_id).where(attendance.c.person_id == person_id)
    query = select(tables.c.id).where(tables.c.rematch_of.in_(attended), tables.c.ending.is_(None))
    return list(connection.scalars(query))


def add(connection: Connection, table_id: int, person_id: int) -> None:
    connection.execute(insert(seats), {"table_id": table_id, "person_id": person_id})


def free(connection: Connection, table_id: int, ids: Collection[int] | None = None) -> None:
    """Free these people from a table, or everyone at it."""
    release = delete(seats).where(seats.c.table_id == table_id)
    connection.execute(release if ids is None else release.where(seats.c.person_id.in_(ids)))


def last_in_mode(connection: Connection, person_id: int, mode: str) -> int | None:
    """The id of the newest such table that they have been at, even if it has ended."""
    newest = select(func.max(tables.c.id)).select_from(attendance.join(tables))
    theirs = attendance.c.person_id == person_id
    return connection.scalars(newest.where(theirs, tables.c.mode == mode)).first()
