"""Keeping track of the times in which no move could be saved."""

import logging

from bot.clock import Clock
from bot.store import uptime
from bot.store.database import Database
from bot.store.errors import Unavailable
from bot.store.uptime import Outage

log = logging.getLogger(__name__)

BEAT_SECONDS = 5
"""An outage is dated from the last beat, so it may seem this much longer than it was."""
REMINDER_SECONDS = 600
"""How often a fault that lasts is logged again."""


class Outages:
    def __init__(self, database: Database, clock: Clock) -> None:
        self.recent: list[Outage] = []
        """The oldest first."""
        self.failed_at = 0.0
        """When the database last refused a write."""
        self._logged_at: dict[str, float] = {}
        self._database = database
        self._clock = clock
        self._beat_at = 0.0
        # Starting up is the first interruption.
        self._interruptions, self._recorded = 1, 0
        database.on_fault = self._note

    def _note(self, error: Unavailable, writing: bool) -> None:
        now = self._clock.now()
        self.failed_at = now if writing else self.failed_at
        self.interrupt()
        if now >= self._logged_at.get(str(error), 0) + REMINDER_SECONDS:
            self._logged_at[str(error)] = now
            log.warning("The database is unavailable: %s", error)

    def interrupt(self) -> None:
        self._interruptions += 1

    async def record(self) -> None:
        """If an outage has just ended, write it down. Raises `Unavailable` if it has not."""
        if self._recorded < self._interruptions:
            await self._write()

    async def beat(self) -> None:
        """Call this often while any clock is running. Raises `Unavailable`."""
        if self._clock.now() >= self._beat_at + BEAT_SECONDS:
            await self._write()

    def seconds_since(self, moment: float) -> float:
        return sum(max(0, ended - max(began, moment)) for began, ended in self.recent)

    async def _write(self) -> None:
        now, interruptions = self._clock.now(), self._interruptions
        interrupted = self._recorded < interruptions
        self.recent = await self._database.write(uptime.beat, now, interrupted=interrupted)
        self._beat_at, self._recorded = now, interruptions
