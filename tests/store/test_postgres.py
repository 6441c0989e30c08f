"""A server that drops, refuses or ignores us is `Unavailable`, and only for as long as it does."""

import asyncio

import pytest
from sqlalchemy.exc import DBAPIError

from bot.store import people
from bot.store import tables as table_rows
from bot.store.database import Database
from bot.store.errors import Unavailable
from tests.support import stock
from tests.support.postgres import ask, changed, end_sessions


def run(connection, statement):
    return connection.exec_driver_sql(statement).scalar()


async def fill_the_pool(tables):
    await asyncio.gather(*(tables.database.read(run, "SELECT pg_sleep(0.05)") for _ in range(4)))


async def test_dropped_connections_cost_one_refusal(postgres_url):
    async with stock.tables_at(postgres_url) as tables:
        await fill_the_pool(tables)
        await end_sessions(postgres_url)
        with pytest.raises(Unavailable):
            await stock.person(tables, "Ann")
        await fill_the_pool(tables)


async def test_a_connection_lost_in_mid_transaction_saves_nothing(postgres_url):
    def cut_short(connection):
        people.add(connection, people.Person(0, "discord", "1", "Ann"))
        run(connection, "SELECT pg_terminate_backend(pg_backend_pid())")

    async with stock.tables_at(postgres_url) as tables:
        with pytest.raises(Unavailable):
            await tables.database.write(cut_short)
        assert await tables.database.read(people.find, "discord", "1") is None


async def test_a_server_that_is_down_is_unavailable_until_it_is_back(cable):
    async with stock.tables_at(cable.url) as tables:
        await cable.unplug()
        for _ in range(2):
            with pytest.raises(Unavailable):
                await tables.database.read(table_rows.count_live)
        await cable.plug_in()
        assert await stock.lobby(tables, "Ann")


async def test_a_server_that_falls_silent_is_given_up_on(cable, monkeypatch, caplog):
    async with stock.tables_at(cable.url) as tables:
        await fill_the_pool(tables)
        cable.fall_silent()
        with monkeypatch.context() as patch:
            patch.setattr(tables.database, "_timeout", 0.2)
            for _ in range(2):  # Once on an old connection, and once while making a new one.
                with pytest.raises(Unavailable, match="no answer"):
                    await asyncio.wait_for(stock.person(tables, "Ann"), 20)
        cable.carry_new_connections()
        await fill_the_pool(tables)
        cable.fall_silent()  # Closing does not wait for it either.
    assert caplog.messages == ["The database is unavailable: no answer in time"]


async def test_transactions_that_deadlock_both_succeed(postgres_url):
    attempts = []

    def cross(connection, mine, theirs):
        run(connection, f"SELECT pg_advisory_xact_lock({mine})")
        attempts.append(mine)
        while theirs not in attempts:
            run(connection, "SELECT pg_sleep(0.01)")
        run(connection, f"SELECT pg_advisory_xact_lock({theirs})")

    async with stock.tables_at(postgres_url) as tables:
        await asyncio.gather(tables.database.write(cross, 1, 2), tables.database.write(cross, 2, 1))
    assert len(attempts) > 2


async def test_a_value_that_does_not_fit_is_a_bug_and_not_an_outage(postgres_url):
    async with stock.tables_at(postgres_url) as tables:
        with pytest.raises(DBAPIError):
            await tables.get(2**40)


@pytest.mark.parametrize(
    ("query", "encrypted"),
    [
        ("sslmode=disable", False),
        ("sslmode=require", True),
        ("ssl=true", True),
        ("ssl=false", False),
        ("sslMode=DISABLED", False),
        ("sslmode=no-verify", True),
        ("ssl=true&sslmode=disable", False),
        ("sslmode=disable&ssl=true", False),
        ("ssl=1&schema=public&connection_limit=1&connect_timeout=9&channel_binding=prefer", True),
    ],
)
async def test_a_url_is_obeyed_in_any_drivers_words(postgres_url, query, encrypted):
    if await ask(postgres_url, "SHOW ssl") != [("on",)]:
        pytest.skip("the test server has no certificate")
    plain = Database(f"{changed(postgres_url, drivername='postgres', query={})}?{query}")
    used = await plain.read(run, "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
    await plain.close()
    assert used is encrypted
