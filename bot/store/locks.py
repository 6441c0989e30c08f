"""PostgreSQL's advisory locks, which give each token one active process.

A lock lives as long as its connection. A killed process's connection closes at once, but that of
a host which vanishes or freezes does not, so the server is told to drop one that goes quiet. The
holder gives up sooner than the server does, so the two never both think that they have the lock.

These are real seconds, whatever the bot's clock, because the server counts them too.
"""

import asyncio
import contextlib
import hashlib

import asyncpg  # type: ignore[import-untyped]
from sqlalchemy import URL

from bot.store import postgres
from bot.store.errors import Unavailable, as_unavailable, first_line

BEAT_SECONDS = 0.5
HOLDER_SECONDS = 5.0
"""How long the holder trusts its lock after asking a question that the server answered."""
SERVER_SECONDS = 6.0
"""How long the server keeps a quiet connection."""


class Lock:
    """One lock on a connection of its own. Nothing ever queues for it, so nothing deadlocks."""

    def __init__(self, url: URL, name: str) -> None:
        self._url = url
        self._key = int.from_bytes(hashlib.sha256(name.encode()).digest()[:8], signed=True)
        self._connection: asyncpg.Connection | None = None
        self._dropped = asyncio.Event()
        self._trusted_until = 0.0

    async def take(self) -> bool:
        """Try once. Raises `Unavailable`."""
        return await self._connect_and_ask(f"SELECT pg_try_advisory_lock({self._key})")

    async def is_held_by_another(self) -> bool:
        """Raises `Unavailable`. A `take` at the very same moment fails, and has to try again."""
        return await self._connect_and_ask(f"SELECT NOT pg_try_advisory_xact_lock({self._key})")

    async def keep(self) -> None:
        """Hold on to a lock that was taken, and return as soon as it may have been lost."""
        with contextlib.suppress(Unavailable, OSError):
            while True:
                async with asyncio.timeout_at(self._trusted_until):
                    with contextlib.suppress(TimeoutError):
                        await asyncio.wait_for(self._dropped.wait(), BEAT_SECONDS)
                    await self._ask("SELECT true")

    def release(self) -> None:
        if self._connection:
            self._connection.terminate()
            self._connection = None

    async def _connect_and_ask(self, question: str) -> bool:
        try:
            with as_unavailable():
                async with asyncio.timeout(HOLDER_SECONDS):
                    if self._connection is None:
                        await self._connect()
                    return await self._ask(question)
        except Unavailable:
            self.release()
            raise

    async def _connect(self) -> None:
        setup = f"SET idle_session_timeout = {SERVER_SECONDS * 1000:.0f}"
        self._connection = await postgres.connect(self._url, setup)
        self._dropped = dropped = asyncio.Event()
        self._connection.add_termination_listener(lambda _: dropped.set())

    async def _ask(self, question: str) -> bool:
        assert self._connection is not None
        asked_at = asyncio.get_running_loop().time()
        try:
            answer: bool = await self._connection.fetchval(question)
        except postgres.DRIVER_ERRORS as error:
            raise Unavailable(first_line(error)) from None
        self._trusted_until = asked_at + HOLDER_SECONDS
        return answer
