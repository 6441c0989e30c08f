"""Clocks that a test controls."""

import asyncio
import time

from bot.clock import Clock


class FastClock(Clock):
    """Real time sped up. Processes that share `speed` and `origin` agree on the time."""

    def __init__(self, speed, origin=None):
        self.speed = speed
        self.origin = time.time() if origin is None else origin

    def now(self):
        return self.origin + (time.time() - self.origin) * self.speed

    async def wait(self, event, seconds):
        await super().wait(event, seconds / self.speed)


class ManualClock(Clock):
    """Time that moves only on `advance`."""

    def __init__(self, now=1_800_000_000.0):
        self._now = now
        self.sleepers = {}

    def now(self):
        return self._now

    async def wait(self, event, seconds):
        if seconds <= 0 or event.is_set():
            await asyncio.sleep(0)
            return
        waiter = asyncio.ensure_future(event.wait())
        self.sleepers[waiter] = (self._now + seconds, event)
        try:
            await asyncio.wait([waiter])
        finally:
            waiter.cancel()
            self.sleepers.pop(waiter, None)

    def advance(self, seconds):
        self._now += seconds
        for waiter, (deadline, _) in list(self.sleepers.items()):
            if deadline <= self._now:
                waiter.cancel()
                del self.sleepers[waiter]
