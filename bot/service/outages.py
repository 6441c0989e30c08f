"""Keeping track of the times in which no move could be saved."""

import logging

from sqlalchemy import Connection

from bot.clock import Clock
from bot.store import ids, seen_events, uptime
from bot.store.database import Database
from bot.store.errors import Unavailable
from bot.store.uptime import Outage
from bot.throttle import Throttle

log = logging.getLogger(__name__)

BEAT_SECONDS = 5
"""An outage is dated from the last beat, so it may seem this much longer than it was."""
SLOW_BEAT_SECONDS = 60
"""While nothing is due for `FAR_OFF_SECONDS`, as when only slow games' clocks are running."""
IDLE_BEAT_SECONDS = 300
"""While no clock is running."""
FAR_OFF_SECONDS = 200
"""Longer than any turn of a live game."""
REMINDER_SECONDS = 600
"""How often a fault that lasts is logged again."""


def beat_seconds(until_due: float | None) -> float:
    """How often to write a heartbeat, given the wait for the next timer that is not idle."""
    if until_due is None:
        return IDLE_BEAT_SECONDS
    return SLOW_BEAT_SECONDS if until_due > FAR_OFF_SECONDS else BEAT_SECONDS


class Outages:
    def __init__(self, database: Database, clock: Clock) -> None:
        self.recent: list[Outage] = []
        """The oldest first."""
        self.failed_at = 0.0
        """When the database last refused a write."""
        self._reminders = Throttle(1, REMINDER_SECONDS)
        self._database = database
        self._clock = clock
        self._beat_at = 0.0
        # Starting up is the first interruption.
        self._interruptions, self._recorded = 1, 0
        database.on_fault = self._note

    def _note(self, error: Unavailable, writing: bool) -> None:
        if writing:
            self.failed_at = self._clock.now()
        self.interrupt()
        if self._reminders.take(str(error), self._clock.now()):
            log.warning("The database is unavailable: %s", error)

    def interrupt(self) -> None:
        self._interruptions += 1

    async def record(self) -> None:
        """If an outage has just ended, write it down. Raises `Unavailable` if it has not."""
        if self._recorded < self._interruptions:
            await self._write()

    async def beat(self, seconds: float = BEAT_SECONDS) -> None:
        """Write a heartbeat, if the last is that old. Raises `Unavailable`."""
        if self._clock.now() >= self._beat_at + seconds:
            await self._write()

    def seconds_since(self, moment: float) -> float:
        return sum(max(0, ended - max(began, moment)) for began, ended in self.recent)

    async def _write(self) -> None:
        now, interruptions = self._clock.now(), self._interruptions
        interrupted = self._recorded < interruptions

        def write(connection: Connection) -> list[Outage]:
            seen_events.prune(connection, now)
            if interrupted:
                ids.skip_lost(connection, now)
                uptime.recheck_tables(connection, now, due_after=now + FAR_OFF_SECONDS)
            return uptime.beat(connection, now, interrupted=interrupted)

        self.recent = await self._database.write(write)
        self._beat_at, self._recorded = now, interruptions
