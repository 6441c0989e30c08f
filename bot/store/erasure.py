"""Removing a person from the database, down to the bytes."""

from sqlalchemy import Connection, delete, select, update

from bot.store.messages import PRIVATE_KINDS, Posted
from bot.store.schema import attendance, deals, messages, people, tables

_WAIT_MILLISECONDS = 500
_LOG_TRIES = 3


def hold(connection: Connection, person_id: int) -> None:
    """Keep someone from sitting down until the transaction ends. Their deals may still finish."""
    row = select(people.c.id).where(people.c.id == person_id)
    connection.execute(row.with_for_update(key_share=True))


def open_tables(connection: Connection, person_id: int) -> list[int]:
    """Those that someone has sat at, even if they have left."""
    query = select(tables.c.id).join(attendance).where(attendance.c.person_id == person_id)
    return sorted(connection.scalars(query.where(tables.c.ending.is_(None))))


def erase(connection: Connection, person_id: int, *, keeping: list[int]) -> list[Posted]:
    """Delete a person and their practice, and return the messages that stood in their DM.

    The rows of the tables in `keeping` are left to the caller. Foreign keys remove the person's
    ratings, and unlink their scores.
    """
    theirs = (messages.c.kind.in_(PRIVATE_KINDS), messages.c.reader_id == person_id)
    columns = (messages.c[name] for name in Posted._fields)
    posted = connection.execute(delete(messages).where(*theirs).returning(*columns)).all()

    attended = tables.c.id.in_(
        select(attendance.c.table_id).where(attendance.c.person_id == person_id)
    )
    practice = select(tables.c.id).where(attended, tables.c.practice)
    connection.execute(delete(deals).where(deals.c.table_id.in_(practice)))
    rest = (attended, tables.c.id.not_in(keeping))
    connection.execute(delete(tables).where(*rest, tables.c.practice))
    # A new version voids every process's cached copy of a table, which has the name in it.
    connection.execute(update(tables).where(*rest).values(version=tables.c.version + 1))
    connection.execute(delete(people).where(people.c.id == person_id))
    return [Posted(*row) for row in posted]


def scrub(connection: Connection) -> bool:
    """Rid a SQLite file of the copies that erased rows leave. Call it outside a transaction.

    It fails while something else, such as a backup, is reading.
    """
    _rewrite_pages(connection)
    return any(_empty_log(connection) for _ in range(_LOG_TRIES))


def _rewrite_pages(connection: Connection) -> None:
    # `secure_delete` wipes a row where it stands, but not where it stood before its page was
    # split. VACUUM would, at the cost of copying every match; these two tables are small.
    run = connection.exec_driver_sql
    run("PRAGMA foreign_keys=OFF")
    try:
        run("BEGIN IMMEDIATE")
        for name in (people.name, messages.name):
            run(f"CREATE TEMP TABLE kept AS SELECT * FROM {name}")
            run(f"DELETE FROM {name}")
            run(f"INSERT INTO {name} SELECT * FROM kept")
            run("DROP TABLE kept")
        connection.commit()
    finally:
        connection.rollback()
        run("PRAGMA foreign_keys=ON")


def _empty_log(connection: Connection) -> bool:
    patience = connection.exec_driver_sql("PRAGMA busy_timeout").scalar_one()
    # No move can be saved while this waits, so it must give up well before a move would.
    connection.exec_driver_sql(f"PRAGMA busy_timeout={_WAIT_MILLISECONDS}")
    try:
        return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout={patience}")
