"""Wait between the tries of a call that keeps failing."""

import logging

from bot.backoff import Backoff
from bot.clock import Clock
from bot.platform.failures import Failure, TryLater

log = logging.getLogger(__name__)

MAX_BACKOFF = 30.0


class Retries:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._backoff = Backoff(MAX_BACKOFF)
        self._logged_causes: set[str] = set()

    async def wait(self, failure: Failure) -> None:
        """Back off, for at least as long as Telegram asked."""
        asked = failure.seconds if isinstance(failure, TryLater) else None
        await self._clock.sleep(max(self._backoff.next(), asked or 0))

    async def log_and_wait(self, failure: Failure) -> None:
        """Each cause is logged once in an outage."""
        if (cause := str(failure)) not in self._logged_causes:
            log.warning("Telegram cannot be reached (%s); trying again until it can", cause)
            self._logged_causes.add(cause)
        await self.wait(failure)

    def reset(self) -> None:
        if self._logged_causes:
            log.info("Telegram can be reached again")
        self._backoff.reset()
        self._logged_causes.clear()
