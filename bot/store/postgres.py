"""Connecting to PostgreSQL. Only this module and `locks` need the `postgres` extra."""

import contextlib
import ssl
from collections.abc import Iterator
from typing import Any

import asyncpg  # type: ignore[import-untyped]
from sqlalchemy import URL, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.store.errors import UNTRUSTED, Unavailable, Unusable, code_of, first_line

DRIVER_ERRORS = (
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)
CONNECTIONS = 8
OLDEST_SERVER = 14
"""The first with `idle_session_timeout`, which frees the locks of a host that has vanished."""
ENCODINGS = ("UTF8", "SQL_ASCII")
"""Those that hold any name. The second stores whatever bytes it is given."""

_POOLED = (
    "DATABASE_URL leads to a pooler in transaction mode, where chudadi's locks cannot work: "
    "use the database's direct address, or the pooler's session mode."
)


def engine(url: URL) -> AsyncEngine:
    checked = False

    async def create() -> asyncpg.Connection:
        nonlocal checked
        if not checked:
            await _require_sessions(url)
            checked = True
        # A host that vanishes in mid-transaction must not keep its table locked.
        return await connect(url, "SET idle_in_transaction_session_timeout = '8s'")

    made = create_async_engine(
        "postgresql+asyncpg://",
        async_creator=create,
        hide_parameters=True,
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=None,
    )

    @event.listens_for(made.sync_engine, "close")
    def terminate(connection: Any, _record: object) -> None:
        # A polite close waits for an answer, which a silent server never gives.
        connection.driver_connection.terminate()

    @event.listens_for(made.sync_engine, "handle_error")
    def invalidate_pool(context: ExceptionContext) -> None:
        # When one connection has fallen silent, so have the others in the pool.
        context.invalidate_pool_on_disconnect = True

    return made


async def connect(url: URL, setup: str) -> asyncpg.Connection:
    """Open a connection and run `setup` on it. Raises `Unavailable`, `Unusable` or `OSError`."""
    with _as_our_errors():
        connection: asyncpg.Connection = await asyncpg.connect(_dsn(url))
        try:
            _check_server(connection)
            await connection.execute(setup)
        except BaseException:
            connection.terminate()
            raise
    return connection


def _check_server(connection: asyncpg.Connection) -> None:
    if connection.get_server_version().major < OLDEST_SERVER:
        raise Unusable(f"chudadi needs PostgreSQL {OLDEST_SERVER} or later: upgrade it.")
    if (encoding := connection.get_settings().server_encoding) not in ENCODINGS:
        raise Unusable(
            f"The database's encoding is {encoding}, which cannot hold every name: point "
            "DATABASE_URL at one made with `createdb --encoding UTF8 --locale C --template "
            "template0`, and move any data there with pg_dump and pg_restore."
        )


async def _require_sessions(url: URL) -> None:
    """Two connections must each keep a server process of their own.

    A pooler that lends them out by the transaction gives both the same one, or each several. The
    questions leave no prepared statement or setting behind, which its other clients would meet.
    """
    with _as_our_errors(), contextlib.ExitStack() as stack:
        pair = []
        for _ in range(2):
            pair.append(await asyncpg.connect(_dsn(url), statement_cache_size=0))
            stack.callback(pair[-1].terminate)
        served = {
            (asker, await pair[asker].fetchval("SELECT pg_backend_pid()"))
            for asker in (0, 0, 1, 1, 0, 1)
        }
    if not len(served) == len({process for _, process in served}) == len(pair):
        raise Unusable(_POOLED)


def _dsn(url: URL) -> str:
    # Given the whole URL, asyncpg understands libpq's parameters, such as `sslmode`.
    return url.set(drivername="postgresql").render_as_string(hide_password=False)


@contextlib.contextmanager
def _as_our_errors() -> Iterator[None]:
    try:
        yield
    except asyncpg.ClientConfigurationError as error:
        raise Unusable(f"DATABASE_URL: {first_line(error)}.") from None
    except ssl.SSLCertVerificationError as error:
        reason = f"its certificate is not trusted ({error.verify_message.rstrip('.')})"
        raise Unavailable(reason, UNTRUSTED) from None
    except (ValueError, OverflowError):
        # Its text may quote the password.
        raise Unusable("DATABASE_URL has a host, port or parameter that cannot be read.") from None
    except DRIVER_ERRORS as error:
        raise Unavailable(first_line(error), code_of(error)) from None
