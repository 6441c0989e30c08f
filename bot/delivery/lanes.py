"""One lane for each chat, so that a slow or throttled chat delays no other."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from dataclasses import dataclass, field

from bot.clock import Clock
from bot.delivery.budget import Budget, Need
from bot.delivery.messenger import Address, Limits, TryLater
from bot.store.database import Unavailable

log = logging.getLogger(__name__)

LONGEST_BACK_OFF = 30


@dataclass(slots=True)
class Errand:
    """Something to do in a chat. It makes at most one call, and reads the state only then."""

    need: Need
    run: Callable[["Slot"], Awaitable[None]]
    leads: bool = False
    """Whether it goes before more urgent errands in its chat, to keep the chat in order."""


@dataclass(slots=True)
class Slot:
    """A lane's leave to make one call."""

    used: bool = False
    again: bool = False

    def spend(self) -> None:
        self.used = True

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

    def backlog(self, address: Address, need: Need) -> int:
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
            async with self._slot(lane) as slot:
                await errand.run(slot)
            if slot.again:
                newer = lane.errands.pop(key, errand)
                newer.need = min(newer.need, errand.need)
                lane.errands = {key: newer, **lane.errands}
        del self._lanes[lane.address.channel_id]

    @contextlib.asynccontextmanager
    async def _slot(self, lane: _Lane) -> AsyncIterator[Slot]:
        slot = Slot()
        self._budget.begin()
        try:
            yield slot
            lane.failures = 0
        except (TryLater, Unavailable) as failure:
            slot.repeat()
            told = failure.seconds if isinstance(failure, TryLater) else None
            lane.held_until = self._clock.now() + (told or min(2**lane.failures, LONGEST_BACK_OFF))
            lane.failures = min(lane.failures + 1, 10)
        except Exception:
            log.exception("A message could not be delivered")
        finally:
            self._budget.finish(lane.address, self._clock.now() if slot.used else None)
