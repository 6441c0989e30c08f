"""A PostgreSQL that cannot be used is one line, with the fix and without the password."""

import asyncio
import sys

import pytest
from sqlalchemy import make_url

import bot.store
from adapters.cli.commands import OUTAGE
from adapters.cli.doctor import check_database
from adapters.server.opening import opened
from bot.store.errors import Unusable
from tests.support import stock
from tests.support.hosting import free_port
from tests.support.postgres import SERVER, ask, changed, fresh_database, pooled


@pytest.fixture
def encoded(encoding):
    with fresh_database(f"TEMPLATE template0 LOCALE 'C' ENCODING '{encoding}'") as url:
        yield url


async def refusal(url):
    with pytest.raises(Unusable) as raised:
        async with opened(url):
            pass
    (line,) = str(raised.value).splitlines()
    assert (make_url(url).password or "no password") not in line
    return line


@pytest.mark.parametrize(
    ("change", "fix"),
    [
        ({"password": "not/the@password"}, "Check the user name and password"),
        ({"database": "no_such_database"}, "createdb"),
        ({"query": {"sslmode": "always"}}, "`sslmode` parameter must be one of"),
        ({"query": {"colour": "red"}}, "Remove that parameter"),
        ({"query": {"ssl": "perhaps"}}, "`sslmode` parameter must be one of"),
        ({"query": {"max_connections": "5"}}, "Remove that parameter"),
        ({"query": {"statement_timeout": "soon"}}, "Correct that parameter"),
        ({"query": {"channel_binding": "require"}}, '"channel_binding". Remove that parameter'),
        ({"query": {"sslrootcert": "missing.pem"}}, "a file that you may read in its sslrootcert"),
    ],
    ids=lambda value: "-".join(value.get("query", value)) if isinstance(value, dict) else "",
)
async def test_a_wrong_part_of_the_url_is_named(postgres_url, change, fix):
    if "password" in change and not make_url(postgres_url).password:
        pytest.skip("the test server asks for no password")
    assert fix in await refusal(changed(postgres_url, **change))


async def test_a_certificate_that_is_not_trusted_is_named(postgres_url):
    if await ask(postgres_url, "SHOW ssl") != [("on",)]:
        pytest.skip("the test server has no certificate")
    line = await refusal(changed(postgres_url, query={"sslrootcert": "system"}))
    assert "its certificate is not trusted" in line


@pytest.mark.parametrize("round_robin", [0, 1])
@pytest.mark.parametrize("mode", ["transaction", "statement"])
async def test_a_pooler_that_shares_sessions_is_refused_every_time(postgres_url, mode, round_robin):
    settings = {"pool_mode": mode, "server_round_robin": round_robin}
    async with pooled(postgres_url, free_port(), **settings) as url:
        for _ in range(2):
            assert "the pooler's session mode" in await refusal(url)
            assert "the pooler's session mode" in (await check_database(url)).text
            # Other clients leave it with several connections to lend.
            await asyncio.gather(*(_keep_busy(url) for _ in range(2)))


async def _keep_busy(url):
    import asyncpg

    connection = await asyncpg.connect(url)
    await connection.execute("SELECT pg_sleep(0.2)")
    await connection.close()


async def test_a_pooler_in_session_mode_serves(postgres_url):
    async with pooled(postgres_url, free_port(), pool_mode="session") as url:
        async with stock.tables_at(f"{url}&pgbouncer=true" if "?" in url else url) as tables:
            assert await stock.dealt(tables, "Ann")
        assert (await check_database(url)).ok


@pytest.mark.parametrize("encoding", ["LATIN1", "EUC_CN"])
async def test_an_encoding_that_cannot_hold_every_name_is_refused(encoded):
    assert "createdb --encoding UTF8" in await refusal(encoded)
    assert not (await check_database(encoded)).ok


@pytest.mark.parametrize("encoding", ["UTF8", "SQL_ASCII"])
async def test_an_encoding_that_can_is_used(encoded):
    async with stock.tables_at(encoded) as tables:
        table = await stock.lobby(tables, "陈大文 🀄")
    async with stock.tables_at(encoded) as later:
        assert (await later.get(table.id)).seats[0].person.name == "陈大文 🀄"


async def test_doctor_finds_a_read_only_server(postgres_url):
    name = make_url(postgres_url).database
    await ask(SERVER, f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    assert "is read-only" in (await check_database(postgres_url)).text


async def test_a_user_who_may_not_create_tables_is_told_so(postgres_url):
    guest = make_url(postgres_url).database
    await ask(postgres_url, "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    await ask(SERVER, f"CREATE ROLE {guest} LOGIN PASSWORD 'hunter2'")
    try:
        assert "owner" in await refusal(changed(postgres_url, username=guest, password="hunter2"))
    finally:
        await ask(SERVER, f"DROP ROLE {guest}")


async def test_a_port_that_is_no_number_is_named():
    assert "cannot be read" in await refusal("postgres://ann:hunter2@/cards?host=127.0.0.1&port=x")


@pytest.mark.parametrize(
    "theirs",
    ["CREATE TABLE people (name text)", "SELECT 'f00d' AS version_num INTO alembic_version"],
)
async def test_another_programs_database_is_refused(postgres_url, theirs):
    await ask(postgres_url, theirs)
    assert "at chudadi's own" in await refusal(postgres_url)


async def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    monkeypatch.delitem(sys.modules, "bot.store.postgres", raising=False)
    monkeypatch.delattr(bot.store, "postgres", raising=False)
    assert ".[postgres]" in await refusal("postgres://ann:hunter2@127.0.0.1/cards")


@pytest.mark.slow
def test_a_server_that_is_down_is_worth_a_restart(chudadi):
    nobody = f"127.0.0.1:{free_port()}"
    done = chudadi(
        "serve",
        DATABASE_URL=f"postgres://ann:hunter2@{nobody}/cards",
        TELEGRAM_TOKEN="1:abc",
        TELEGRAM_API_URL=f"http://{nobody}",
    )
    assert (done.returncode, done.stderr) == (
        OUTAGE,
        "Cannot use the database at 127.0.0.1/cards: Connection refused. "
        "Check DATABASE_URL, and that the server is running.\n",
    )
