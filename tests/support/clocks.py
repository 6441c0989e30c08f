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
        self.sleepers[waiter] = (self._now + seconds, event, asyncio.current_task())
        try:
            await asyncio.wait([waiter])
        finally:
            waiter.cancel()
            self.sleepers.pop(waiter, None)

    def advance(self, seconds):
        self._now += seconds
        for waiter, (deadline, _, _) in list(self.sleepers.items()):
            if deadline <= self._now:
                waiter.cancel()
                del self.sleepers[waiter]

    @property
    def sleeping(self):
        """The tasks that nothing has woken."""
        return {task for _, event, task in self.sleepers.values() if not event.is_set()}

    @property
    def next_wake(self):
        return min(deadline for deadline, _, _ in self.sleepers.values())
