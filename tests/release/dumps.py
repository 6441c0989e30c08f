"""Restore a release's SQLite dump, at that release's schema, into either kind of database."""

import contextlib
import sqlite3
from functools import partial
from pathlib import Path

from alembic import command
from sqlalchemy import MetaData, create_engine, make_url, select

from bot.store.database import Database
from bot.store.upgrade import alembic_config

FIRST_RELEASE = Path(__file__).parent / "1b4718e"
"""What that commit's own code stored and sent. Nothing in it is ever edited."""
SECOND_RELEASE = Path(__file__).parent / "c3f88e8"
"""Likewise."""


def to_sqlite(dump, file):
    with contextlib.closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        connection.executescript(dump.read_text(encoding="utf-8"))
    return f"sqlite:///{file}"


async def restore(dump, url, scratch):
    """`url` names an empty database, and `scratch` a folder."""
    if url.startswith("sqlite"):
        to_sqlite(dump, make_url(url).database)
        return
    source, target = create_engine(to_sqlite(dump, scratch / "source.db")), Database(url)
    with source.connect() as old:
        await target.write_without_timeout(partial(_copy, old))
    source.dispose()
    await target.close()


def _copy(old, new):
    config = alembic_config()
    config.attributes["connection"] = new
    command.upgrade(config, old.exec_driver_sql("SELECT * FROM alembic_version").scalar_one())
    schema = MetaData()
    schema.reflect(old, only=lambda name, _: name != "alembic_version")
    for table in schema.sorted_tables:
        if rows := old.execute(select(table)).mappings().all():
            new.execute(table.insert(), rows)
    for name, last in old.exec_driver_sql("SELECT name, seq FROM sqlite_sequence"):
        new.exec_driver_sql(f"SELECT setval(pg_get_serial_sequence('{name}', 'id'), {last})")
