"""Invitations, and the guests who have come by them.

An invitation holds for a sitting: a table and its rematches, known by the first one's id.
"""

import secrets

from sqlalchemy import ColumnElement, Connection, delete, func, select

from bot.store.database import insert_new, insert_over
from bot.store.schema import attendance, guests, invitations, tables
from bot.tables.table import Table


def sitting_of(table: Table) -> int:
    return table.sitting_id or table.id


def secret_of(connection: Connection, sitting_id: int) -> str | None:
    found: str | None = connection.scalar(
        select(invitations.c.secret).where(invitations.c.sitting_id == sitting_id)
    )
    return found


def invite(connection: Connection, sitting_id: int) -> str:
    """The sitting's secret, which is made when it is first asked for."""
    row = {"sitting_id": sitting_id, "secret": secrets.token_hex(12)}
    connection.execute(insert_new(connection, invitations), row)
    return secret_of(connection, sitting_id) or ""


def withdraw(connection: Connection, sitting_id: int) -> None:
    connection.execute(delete(invitations).where(invitations.c.sitting_id == sitting_id))


def invited_to(connection: Connection, secret: str) -> int | None:
    """The id of the newest table that a secret opens."""
    sitting_id = connection.scalar(
        select(invitations.c.sitting_id).where(invitations.c.secret == secret)
    )
    return sitting_id and newest_in(connection, sitting_id)


def newest_in(connection: Connection, sitting_id: int, person_id: int | None = None) -> int | None:
    """A sitting's newest table, or the newest that one person has been at or knocked at."""
    query = select(func.max(tables.c.id)).where(_in_sitting(sitting_id))
    if person_id is not None:
        query = query.join(attendance).where(attendance.c.person_id == person_id)
    found: int | None = connection.scalar(query)
    return found


def last_sitting_of(connection: Connection, person_id: int) -> int | None:
    sitting = func.coalesce(tables.c.sitting_id, tables.c.id)
    query = select(sitting).join(attendance).where(attendance.c.person_id == person_id)
    found: int | None = connection.scalar(
        query.where(~tables.c.alone).order_by(tables.c.id.desc()).limit(1)
    )
    return found


def rematched(connection: Connection, table_id: int) -> int | None:
    """The table whose rematch this is."""
    found: int | None = connection.scalar(select(tables.c.rematch_of).filter_by(id=table_id))
    return found


def _in_sitting(sitting_id: int) -> ColumnElement[bool]:
    return (tables.c.id == sitting_id) | (tables.c.sitting_id == sitting_id)


def guests_ever_at(connection: Connection, table_id: int) -> int:
    theirs = attendance.join(guests, guests.c.person_id == attendance.c.person_id)
    query = select(func.count()).select_from(theirs).where(attendance.c.table_id == table_id)
    return connection.execute(query).scalar_one()


def note_seen(connection: Connection, person_id: int, now: float) -> None:
    connection.execute(insert_over(connection, guests), {"person_id": person_id, "seen_at": now})


def idle_since(connection: Connection, moment: float) -> list[int]:
    return list(connection.scalars(select(guests.c.person_id).where(guests.c.seen_at < moment)))
