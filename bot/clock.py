"""The one source of time. Every pause, timer and budget reads it, so tests can replace it."""

import asyncio
import contextlib
import time


class Clock:
    """Real time, in seconds since the UTC epoch."""

    def now(self) -> float:
        return time.time()

    async def wait(self, event: asyncio.Event, seconds: float) -> None:
        """Return when the event is set or the time is up, whichever comes first."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await event.wait()

    async def sleep(self, seconds: float) -> None:
        await self.wait(asyncio.Event(), seconds)
