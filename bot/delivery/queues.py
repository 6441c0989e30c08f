"""One lane for each chat, so that a slow or throttled chat delays no other."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import TypeVar

from bot.clock import Clock
from bot.delivery.budget import Budget, Priority
from bot.platform.failures import TryLater
from bot.platform.messenger import Address, Limits
from bot.store.errors import Unavailable

log = logging.getLogger(__name__)

T = TypeVar("T")

LONGEST_BACK_OFF = 30


@dataclass(slots=True)
class Errand:
    """Something to do in a chat. It makes at most one call, and reads the state only then."""

    need: Priority
    run: Callable[["Slot"], Awaitable[None]]
    leads: bool = False
    """Whether it goes before more urgent errands in its chat, to keep the chat in order."""


class Slot:
    """A lane's leave to make one call. It holds a place in the budget until then."""

    def __init__(self, budget: Budget, address: Address, clock: Clock) -> None:
        self.again = False
        self._budget: Budget | None = budget
        self._address = address
        self._clock = clock
        budget.begin()

    async def spend(self, call: Awaitable[T]) -> T:
        try:
            return await call
        finally:
            self.release(self._clock.now())

    def release(self, spent_at: float | None = None) -> None:
        if self._budget:
            self._budget.finish(self._address, spent_at)
            self._budget = None

    def repeat(self) -> None:
        """Keep the errand, which has more to do."""
        self.again = True


@dataclass(slots=True)
class _Lane:
    address: Address
    errands: dict[Hashable, Errand] = field(default_factory=dict)
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    held_until: float = 0
    failures: int = 0

    def add(self, key: Hashable, errand: Errand) -> None:
        """An errand replaces an earlier one with its key, and inherits its urgency."""
        earlier = self.errands.get(key)
        if earlier:
            errand.need = min(errand.need, earlier.need)
        self.errands[key] = errand
        if earlier is None or errand.need < earlier.need:
            self.wake.set()


class Lanes:
    def __init__(self, limits: Limits, clock: Clock) -> None:
        self._budget = Budget(limits)
        self._clock = clock
        self._lanes: dict[str, _Lane] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    def add(self, address: Address, key: Hashable, errand: Errand) -> None:
        if self._closed:
            return
        lane = self._lanes.get(address.channel_id)
        if lane is None:
            lane = self._lanes[address.channel_id] = _Lane(address)
            task = asyncio.create_task(self._drive(lane))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        lane.add(key, errand)

    def backlog(self, address: Address, need: Priority) -> int:
        lane = self._lanes.get(address.channel_id)
        return sum(errand.need is need for errand in lane.errands.values()) if lane else 0

    @property
    def idle(self) -> bool:
        return not self._lanes

    async def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _drive(self, lane: _Lane) -> None:
        while lane.errands:
            lane.wake.clear()
            now = self._clock.now()
            need = min(errand.need for errand in lane.errands.values())
            delay = max(lane.held_until - now, self._budget.delay(lane.address, need, now))
            if delay > 0:
                await self._clock.wait(lane.wake, delay)
                continue
            key = min(lane.errands, key=lambda k: (not lane.errands[k].leads, lane.errands[k].need))
            errand = lane.errands.pop(key)
            if await self._run(lane, errand):
                newer = lane.errands.pop(key, errand)
                newer.need = min(newer.need, errand.need)
                lane.errands = {key: newer, **lane.errands}
        del self._lanes[lane.address.channel_id]

    async def _run(self, lane: _Lane, errand: Errand) -> bool:
        """Returns whether the errand is to be kept."""
        slot = Slot(self._budget, lane.address, self._clock)
        try:
            await errand.run(slot)
            lane.failures = 0
        except (TryLater, Unavailable) as failure:
            slot.repeat()
            told = failure.seconds if isinstance(failure, TryLater) else None
            lane.held_until = self._clock.now() + (told or min(2**lane.failures, LONGEST_BACK_OFF))
            lane.failures = min(lane.failures + 1, 10)
        except Exception:
            log.exception("A message could not be delivered")
        finally:
            slot.release()
        return slot.again
