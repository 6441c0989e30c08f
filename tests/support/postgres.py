"""The PostgreSQL server named by `TEST_POSTGRES_URL`, and a cable to it that can fail."""

import asyncio
import contextlib
import os
import secrets
import tempfile
from pathlib import Path

import pytest
from sqlalchemy import make_url

from tests.support.programs import running

SERVER = os.environ.get("TEST_POSTGRES_URL")


def changed(url, **parts):
    return make_url(url).set(**parts).render_as_string(hide_password=False)


async def ask(url, statement):
    """One statement's rows, read without the bot's help."""
    import asyncpg

    connection = await asyncpg.connect(url)
    try:
        return [tuple(row) for row in await connection.fetch(statement)]
    finally:
        await connection.close()


@contextlib.contextmanager
def fresh_database(options=""):
    """Its URL. With no server, the test is skipped."""
    if not SERVER:
        pytest.skip("needs PostgreSQL: set TEST_POSTGRES_URL, or run .ci/with-postgres make test")
    name = f"chudadi_test_{secrets.token_hex(6)}"
    # With a factory, the runner leaves the test's own event loop alone.
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(ask(SERVER, f"CREATE DATABASE {name} {options}"))
        try:
            yield changed(SERVER, database=name)
        finally:
            runner.run(ask(SERVER, f"DROP DATABASE {name} WITH (FORCE)"))


async def end_sessions(url, *, holding_locks=False):
    """As a restart of the server does, or an administrator."""
    others = "datname = current_database() AND pid <> pg_backend_pid()"
    if holding_locks:
        others += " AND pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')"
    await ask(url, f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}")


@contextlib.asynccontextmanager
async def pooled(url, port, **settings):
    """The URL of the same database through PgBouncer."""
    direct = make_url(url)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        await asyncio.to_thread(folder.chmod, 0o755)
        (folder / "users").write_text(f'"{direct.username}" "{direct.password or ""}"\n')
        settings |= {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": ""}
        settings |= {"auth_type": "scram-sha-256", "auth_file": folder / "users"}
        (folder / "ini").write_text(
            f"[databases]\n* = host={direct.host} port={direct.port or 5432}\n[pgbouncer]\n"
            + "".join(f"{key} = {value}\n" for key, value in settings.items())
        )
        user = ["-u", "nobody"] if os.geteuid() == 0 else []  # It refuses to run as root.
        async with running("pgbouncer", "-q", *user, folder / "ini", port=port):
            yield changed(url, host="127.0.0.1", port=int(port))


class Cable:
    """A loopback relay. `url` reaches the database through it."""

    def __init__(self, direct_url):
        self._direct_url = direct_url
        self._port = 0
        self._ends = []
        self._dead = set()
        self._silent = False

    async def plug_in(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", self._port)
        self._port = self._server.sockets[0].getsockname()[1]
        self.url = changed(self._direct_url, host="127.0.0.1", port=self._port)

    async def unplug(self):
        """Connections drop, and new ones are refused."""
        self._server.close()
        for end in self._ends:
            end.transport.abort()
        await asyncio.sleep(0.01)

    def fall_silent(self):
        """As when a host vanishes: these connections never carry a byte again, nor close."""
        self._silent = True
        self._dead.update(self._ends)

    def carry_new_connections(self):
        self._silent = False

    async def _relay(self, from_bot, to_bot):
        direct = make_url(self._direct_url)
        from_server, to_server = await asyncio.open_connection(direct.host, direct.port or 5432)
        self._ends += [to_bot, to_server]
        if self._silent:
            self._dead |= {to_bot, to_server}
        await asyncio.gather(self._pump(from_bot, to_server), self._pump(from_server, to_bot))

    async def _pump(self, reader, writer):
        with contextlib.suppress(ConnectionError):
            while data := await reader.read(65536):
                if writer not in self._dead:
                    writer.write(data)
        if writer not in self._dead:
            writer.close()
