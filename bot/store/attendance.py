"""The tables that someone has been at, whether or not they have ended."""

from sqlalchemy import Connection, func, select

from bot.store.schema import attendance, tables


def last_alone(connection: Connection, person_id: int, purpose: str) -> int | None:
    """The id of the newest that was theirs alone, for this purpose."""
    newest = select(func.max(tables.c.id)).select_from(attendance.join(tables))
    theirs = attendance.c.person_id == person_id
    query = newest.where(theirs, tables.c.practice, tables.c.purpose == purpose)
    found: int | None = connection.scalar(query)
    return found
