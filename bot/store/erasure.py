"""Removing a person from the database. `wiping` then sees to the bytes."""

from sqlalchemy import Connection, delete, select, update

from bot.store.messages import COLUMNS, PRIVATE_KINDS, StoredMessage
from bot.store.schema import attendance, deals, messages, people, tables


def open_tables(connection: Connection, person_id: int) -> list[int]:
    """The tables and tournaments that someone has been at, even if they have left."""
    query = select(tables.c.id).join(attendance).where(attendance.c.person_id == person_id)
    return sorted(connection.scalars(query.where(tables.c.ending.is_(None))))


def erase(connection: Connection, person_id: int, *, keeping: list[int]) -> list[StoredMessage]:
    """Delete a person and what they played alone. Returns the messages that stood in their DM.

    The rows of the tables in `keeping` are left to the caller. Foreign keys remove the person's
    ratings, reviews and daily tries, and unlink their scores.
    """
    theirs = (messages.c.kind.in_(PRIVATE_KINDS), messages.c.reader_id == person_id)
    columns = (messages.c[name] for name in COLUMNS)
    posted = connection.execute(delete(messages).where(*theirs).returning(*columns)).all()

    attended = tables.c.id.in_(
        select(attendance.c.table_id).where(attendance.c.person_id == person_id)
    )
    alone = select(tables.c.id).where(attended, tables.c.alone)
    connection.execute(delete(deals).where(deals.c.table_id.in_(alone)))
    rest = (attended, tables.c.id.not_in(keeping))
    connection.execute(delete(tables).where(*rest, tables.c.alone))
    # A new version voids every process's cached copy of a table, which has the name in it.
    connection.execute(update(tables).where(*rest).values(version=tables.c.version + 1))
    connection.execute(delete(people).where(people.c.id == person_id))
    return [StoredMessage(*row) for row in posted]
