"""Connecting to PostgreSQL. Only this module and `locks` need the `postgres` extra."""

from functools import partial
from typing import Any

import asyncpg  # type: ignore[import-untyped]
from sqlalchemy import URL, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.store.errors import Unavailable, Unusable, code_of, first_line

DRIVER_ERRORS = (
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)
CONNECTIONS = 8
OLDEST_SERVER = 14
"""The first with `idle_session_timeout`, which frees the locks of a host that has vanished."""


def engine(url: URL) -> AsyncEngine:
    made = create_async_engine(
        "postgresql+asyncpg://",
        # A host that vanishes in mid-transaction must not keep its table locked.
        async_creator=partial(connect, url, "SET idle_in_transaction_session_timeout = '8s'"),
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
    # Given the whole URL, asyncpg understands libpq's parameters, such as `sslmode`.
    dsn = url.set(drivername="postgresql").render_as_string(hide_password=False)
    try:
        connection: asyncpg.Connection = await asyncpg.connect(dsn)
        try:
            if connection.get_server_version().major < OLDEST_SERVER:
                raise Unusable(f"chudadi needs PostgreSQL {OLDEST_SERVER} or later: upgrade it.")
            await connection.execute(setup)
        except BaseException:
            connection.terminate()
            raise
    except asyncpg.ClientConfigurationError as error:
        raise Unusable(f"DATABASE_URL: {first_line(error)}.") from None
    except OSError:
        raise  # A certificate that is refused is a ValueError too.
    except (ValueError, OverflowError):
        # Its text may quote the password.
        raise Unusable("DATABASE_URL has a host, port or parameter that cannot be read.") from None
    except DRIVER_ERRORS as error:
        raise Unavailable(first_line(error), code_of(error)) from None
    return connection
