"""Migrations build the schema that the code expects, and lose nothing on the way."""

import asyncio

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect

from bot.store import upgrade as upgrading
from bot.store.database import Database
from bot.store.errors import Unusable
from bot.store.schema import metadata
from bot.store.upgrade import alembic_config, pending, upgrade
from tests.support import stock
from tests.support.releases import HEAD, next_migrations

FIRST_ROWS = {
    "tables": "(id, version, snapshot, practice, rated) VALUES (1, 1, '', false, false)",
    "chats": "VALUES (1, 'discord', '1', '', '', '', false, '{}', 1)",
    "people": "VALUES (1, 'discord', '1', 'Ann', '', '', '', false, '{}', '{}', 1, NULL)",
    "showings": "VALUES (1, 1)",
    "deals": "VALUES (1, 1, '{}', 0)",
    "scores": "VALUES (1, 1, 0, 1, true, 3, -3)",
    "outdated": "VALUES ('discord', 1, 1)",
    "messages": "VALUES (1, 'board', 1, 'discord', 1, '1', '', '1')",
}


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    def install(**changes):
        package = next_migrations(tmp_path, **changes)
        monkeypatch.setattr(upgrading, "files", lambda _name: package)

    return install


async def test_the_migrations_build_what_the_metadata_describes(tables):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    assert await tables.database.read(differences) == []


async def test_sqlite_keeps_its_promise_not_to_reuse_ids_through_every_migration(sqlite_url):
    query = "SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'"
    async with stock.tables_at(sqlite_url) as tables:
        built = await tables.database.read(lambda c: set(c.exec_driver_sql(query).scalars()))
    assert built == {t.name for t in metadata.sorted_tables if t.kwargs.get("sqlite_autoincrement")}


async def test_rows_of_the_first_schema_survive_every_migration_since(each_url):
    def begin(connection):
        config = alembic_config()
        config.attributes["connection"] = connection
        command.upgrade(config, "0001")
        for table, row in FIRST_ROWS.items():
            connection.exec_driver_sql(f"INSERT INTO {table} {row}")

    database = Database(each_url)
    await database.write_without_timeout(begin)
    await database.close()
    async with stock.tables_at(each_url) as tables:
        rows = await tables.database.read(stock.everything)
    assert {table: len(rows[table]) for table in FIRST_ROWS} == dict.fromkeys(FIRST_ROWS, 1)
    assert rows["seats"][0].table_id == rows["chats"][0].table_id == 1


async def test_rebuilding_a_table_leaves_its_children_alone(tables, next_release):
    await stock.an_evening(tables)
    before = await tables.database.read(stock.everything)
    next_release()
    await upgrade(tables.database)
    assert await tables.database.read(pending) == ("next", False)
    assert await tables.database.read(stock.everything) == before


async def test_a_migration_that_fails_changes_nothing(tables, next_release):
    next_release(finally_="raise LookupError")
    with pytest.raises(LookupError):
        await upgrade(tables.database)
    assert await tables.database.read(pending) == (HEAD, True)
    columns = await tables.database.read(lambda c: inspect(c).get_columns("tables"))
    assert "novelty" not in [column["name"] for column in columns]


async def test_a_database_from_a_newer_release_is_refused(tables, next_release, monkeypatch):
    next_release()
    await upgrade(tables.database)
    monkeypatch.undo()
    with pytest.raises(Unusable, match="newer release"):
        await upgrade(tables.database)


async def test_processes_that_start_together_migrate_once(postgres_url):
    databases = [Database(postgres_url) for _ in range(3)]
    await asyncio.gather(*map(upgrade, databases))
    assert await databases[0].read(pending) == (HEAD, False)
    await asyncio.gather(*(database.close() for database in databases))
