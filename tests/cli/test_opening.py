"""A PostgreSQL that cannot be used is one line, with the fix and without the password."""

import sys

import pytest
from sqlalchemy import make_url

import bot.store
from adapters.cli.commands import OUTAGE
from adapters.server.opening import opened
from bot.store.errors import Unusable
from tests.support.hosting import free_port
from tests.support.postgres import SERVER, ask, changed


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
    ],
    ids=["password", "database", "sslmode", "parameter"],
)
async def test_a_wrong_part_of_the_url_is_named(postgres_url, change, fix):
    if "password" in change and not make_url(postgres_url).password:
        pytest.skip("the test server asks for no password")
    assert fix in await refusal(changed(postgres_url, **change))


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
