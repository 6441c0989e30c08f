"""Moving everything from SQLite into PostgreSQL."""

import sqlite3
from functools import partial

from sqlalchemy import Connection, NullPool, Table, create_engine, func, insert, select, text
from sqlalchemy.exc import DBAPIError, OperationalError

from bot.store.database import Database
from bot.store.errors import BAD_VALUE, BROKEN_CONSTRAINT, Unusable, code_of
from bot.store.schema import metadata

BATCH = 2000


async def transfer(source: Database, target: Database) -> dict[str, int]:
    """Copy every row or none, and return how many each table had.

    Both must be at this release's schema, and nothing may be writing to `source`.
    Raises `Unusable` or `Unavailable`.
    """
    url = source.url.set(drivername="sqlite")
    with create_engine(url, hide_parameters=True, poolclass=NullPool).connect() as old:
        return await target.write_without_timeout(partial(_copy_all, old))


def _copy_all(old: Connection, new: Connection) -> dict[str, int]:
    new.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
    for table in metadata.sorted_tables:
        new.exec_driver_sql(f'LOCK TABLE "{table.name}" IN EXCLUSIVE MODE')
        if new.execute(select(table).limit(1)).first():
            raise Unusable(
                "The PostgreSQL database already holds data, so nothing was copied: "
                "point DATABASE_URL at an empty one."
            )
    counts = {table.name: _copy_rows(old, new, table) for table in metadata.sorted_tables}
    for table in metadata.sorted_tables:
        _continue_ids(old, new, table)
    return counts


def _copy_rows(old: Connection, new: Connection, table: Table) -> int:
    # In the order of their keys, a rematch comes after the table that it refers to.
    try:
        rows = old.execute(select(table).order_by(*table.primary_key)).mappings()
        for batch in rows.partitions(BATCH):
            new.execute(insert(table), [dict(row) for row in batch])
    except (ValueError, OperationalError) as error:
        if isinstance(error, OperationalError) and not isinstance(error.orig, sqlite3.Error):
            raise
        raise Unusable(
            f"A row of {table.name} in the SQLite file cannot be read, so nothing was copied: "
            "restore a backup."
        ) from None
    except DBAPIError as error:
        if not code_of(error.orig).startswith((BAD_VALUE, BROKEN_CONSTRAINT)):
            raise
        raise Unusable(
            f"PostgreSQL refused a row of {table.name}, so nothing was copied: "
            "the server's log says which."
        ) from None
    return new.execute(select(func.count()).select_from(table)).scalar_one()


def _continue_ids(old: Connection, new: Connection, table: Table) -> None:
    """Go on from the last id ever given out, even if its row has been deleted."""
    column = table.autoincrement_column
    if column is None:
        return
    names = {"table": table.name, "column": column.name}
    given_out = old.scalar(text("SELECT seq FROM sqlite_sequence WHERE name = :table"), names)
    if last := max(given_out or 0, old.scalar(select(func.max(column))) or 0):
        advance = text("SELECT setval(pg_get_serial_sequence(:table, :column), :last)")
        new.execute(advance, names | {"last": last})
