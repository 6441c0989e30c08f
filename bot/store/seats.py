"""The tables and tournaments that each person is at now. Practice is kept apart, in `people`."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from bot.store.schema import seats, tables

_OF_PERSON = (
    select(seats.c.table_id)
    .where(seats.c.person_id == bindparam("person"))
    .order_by(seats.c.table_id)
)


def of_person(connection: Connection, person_id: int) -> list[int]:
    return list(connection.scalars(_OF_PERSON, {"person": person_id}))


def count(connection: Connection, person_id: int) -> int:
    """A tournament counts once, whether or not they are at one of its tables."""
    theirs = select(func.count()).select_from(seats.join(tables))
    counted = theirs.where(seats.c.person_id == person_id, tables.c.tournament_id.is_(None))
    return connection.execute(counted).scalar_one()


def add(connection: Connection, table_id: int, person_id: int) -> None:
    connection.execute(insert(seats), {"table_id": table_id, "person_id": person_id})


def free(connection: Connection, table_id: int, ids: Collection[int] | None = None) -> None:
    """Free these people from a table, or everyone at it."""
    release = delete(seats).where(seats.c.table_id == table_id)
    connection.execute(release if ids is None else release.where(seats.c.person_id.in_(ids)))
