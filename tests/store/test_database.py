"""Transactions and queries mean the same on both databases."""

import asyncio
import gc

import pytest
from sqlalchemy import delete
from sqlalchemy.exc import IntegrityError

from bot.store import people, schema, seats, seen_events
from bot.store import tables as table_rows
from bot.store.database import Database
from bot.store.errors import Unusable
from bot.tables.participants import Person
from tests.support import stock
from tests.support.process import eventually

ANN = Person(0, "discord", "18446744073709551615", "安 🀄")


async def test_work_that_raises_leaves_nothing_behind(tables):
    def half_done(connection):
        people.add(connection, ANN)
        raise LookupError

    with pytest.raises(LookupError):
        await tables.database.write(half_done)
    assert await tables.database.read(people.find, ANN.platform, ANN.user_id) is None


async def test_a_write_goes_on_when_its_caller_is_cancelled(tables):
    caller = asyncio.create_task(tables.database.write(people.add, ANN))
    await asyncio.sleep(0)
    caller.cancel()
    await tables.database.close()
    assert (await tables.database.read(people.find, ANN.platform, ANN.user_id)).name == ANN.name
    assert caller.cancelled()


async def test_a_refusal_that_nobody_waits_for_any_more_is_not_logged(tables, caplog):
    def refuse(_connection):
        raise LookupError

    caller = asyncio.create_task(tables.database.write(refuse))
    await asyncio.sleep(0)
    caller.cancel()
    await eventually(lambda: not tables.database._writes)
    del caller
    gc.collect()
    assert not caplog.records


async def test_a_broken_link_is_a_bug_and_not_an_outage(tables):
    ann = await tables.database.write(people.add, ANN)
    with pytest.raises(IntegrityError):
        await tables.database.write(seats.add, 404, ann.id)


async def test_a_deleted_tables_id_is_not_given_out_again(tables):
    first = await stock.lobby(tables, "first")
    await tables.database.write(lambda connection: connection.execute(delete(schema.tables)))
    assert (await stock.lobby(tables, "second")).id > first.id


async def test_an_event_is_new_once_until_it_is_forgotten(tables):
    news = []
    for at in (0, 1, 2 + seen_events.KEPT_SECONDS):
        tables.clock.advance(at)
        await tables.outages.beat()
        now = tables.clock.now()
        news.append(await tables.database.write(seen_events.first_time, "discord", "1", now))
    assert news == [True, False, True]


async def test_tables_read_back_as_they_were_saved(tables, each_url):
    live = await stock.an_evening(tables)
    async with stock.tables_at(each_url) as later:
        assert await later.get(live.id) == live
        assert await later.database.read(table_rows.count_live) == 2


@pytest.mark.parametrize(
    "url",
    [
        "mysql://ann:hunter2@127.0.0.1/cards",
        "postgresql//ann:hunter2@127.0.0.1/cards",
        "postgresql://ann:hunter2/cards",
        "postgresql://ann:p@hunter2@127.0.0.1/cards",
        "postgresql://ann:hunter2@127.0.0.1:99999/cards",
        "postgresql://ann:hunter2@127.0.0.1/ca\0rds",
        "sqlite://",
        "sqlite://host/bot.db",
        "sqlite:///bot.db?timeout=abc",
        "sqlite:///bot.db?timeout=nan",
        "sqlite:///bot.db?timeout=1e99",
        "sqlite:///bot\0.db",
        "sqlite:///bot%00.db",
        "sqlite:///what?.db",
    ],
)
def test_a_malformed_url_is_refused_without_quoting_it(url):
    with pytest.raises(Unusable, match=r"^DATABASE_URL must") as refusal:
        Database(url)
    assert "hunter2" not in str(refusal.value)


async def test_sqlite_puts_each_commit_on_the_disk_before_it_returns(sqlite_url):
    """With a log, anything under FULL (2) loses the last moves to a power cut, though not to a
    kill, so no other test can tell."""

    def settings(connection):
        names = ("journal_mode", "synchronous")
        return [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]

    async with stock.tables_at(sqlite_url) as tables:
        await stock.lobby(tables, "Ann")
        assert await tables.database.write(settings) == ["wal", 2]


async def test_a_timeout_in_the_url_is_how_long_sqlite_waits(sqlite_url):
    async with stock.tables_at(f"{sqlite_url}?timeout=12") as tables:
        ask = "PRAGMA busy_timeout"
        assert await tables.database.read(lambda c: c.exec_driver_sql(ask).scalar()) == 12000
