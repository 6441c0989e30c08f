"""Serving a token only while no other process does."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from enum import StrEnum, auto
from typing import Any

from bot.backoff import Backoff
from bot.clock import Clock
from bot.store.database import Database
from bot.store.errors import Unavailable
from bot.store.upgrade import pending
from bot.tasks import until_one_ends

log = logging.getLogger(__name__)

LOCK_POLL_SECONDS = 0.5
"""Real seconds between a standby's tries for the lock."""
MAX_BACKOFF = 120
"""Discord resets a token that connects 1,000 times a day, as a flapping lock would have it do."""


class State(StrEnum):
    """Where this process stands with one platform."""

    STARTING = auto()
    STANDBY = auto()
    CONNECTING = auto()
    SERVING = auto()
    REFUSED = auto()


class Failover:
    """Serves one token whenever this process holds its lock."""

    def __init__(self, platform: str, token: str, database: Database, clock: Clock) -> None:
        self.state = State.STARTING
        self._name = platform.title()
        self._token = token
        self._database = database
        self._clock = clock

    @property
    def active(self) -> bool:
        """Whether the token is this process's to serve, even if the platform is out of reach."""
        return self.state in (State.CONNECTING, State.SERVING)

    async def run(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Start `work` whenever the token is ours, and cancel it when it is not, until it raises.

        Also raises `Unusable`.
        """
        if not self._database.shared:
            await work()
            return
        from bot.store.locks import Lock

        lock, backoff = Lock(self._database.url, self._token), Backoff(MAX_BACKOFF)
        try:
            while True:
                await self._stand_by(lock.take)
                began = self._clock.now()
                await until_one_ends(lock.keep(), work())
                lock.release()
                self.state = State.STANDBY
                log.error("%s: lost the database's lock, so stopped serving", self._name)
                if self._clock.now() - began > MAX_BACKOFF:
                    backoff.reset()
                await self._clock.sleep(backoff.next())
        finally:
            lock.release()

    async def _stand_by(self, take: Callable[[], Coroutine[Any, Any, bool]]) -> None:
        logged = None
        while True:
            try:
                if await take():
                    # A newer release may have upgraded the database while we waited.
                    await self._database.read(pending)
                    return
                self.state = State.STANDBY
                status = logging.INFO, "standing by while another process serves this token"
            except Unavailable as error:
                status = logging.WARNING, f"waiting for the database: {error}"
            if status != logged:
                log.log(status[0], "%s: %s", self._name, status[1])
                logged = status
            await asyncio.sleep(LOCK_POLL_SECONDS)
