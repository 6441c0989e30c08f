"""A queue of jobs for each chat, so that a slow or throttled chat delays no other."""

import asyncio
import heapq
import itertools
import logging
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import TypeVar

from bot.backoff import Backoff
from bot.clock import Clock
from bot.delivery.budget import Budget, Priority
from bot.platform.failures import TryLater
from bot.platform.messenger import Address, Limits
from bot.store.errors import Unavailable

log = logging.getLogger(__name__)

T = TypeVar("T")

LONGEST_BACKOFF = 30
IDLE_WAIT = 3600


class Permit:
    """Permission to make one call. It holds a place in the budget until it is spent or released."""

    def __init__(self, budget: Budget, address: Address, clock: Clock) -> None:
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


@dataclass(slots=True)
class Job:
    priority: Priority
    run: Callable[[Permit], Awaitable[bool]]
    """It makes at most one call, and returns whether it is finished. If not, it is run again."""
    asker: str = ""
    """Whom it answers, if anyone."""


@dataclass(slots=True)
class _Queue:
    address: Address
    jobs: dict[Hashable, Job] = field(default_factory=dict)
    running: bool = False
    entry: int = 0
    """The number of its one valid entry in the heaps. Any others are skipped."""
    held_until: float = 0
    backoff: Backoff = field(default_factory=lambda: Backoff(LONGEST_BACKOFF))

    @property
    def priority(self) -> Priority:
        return min(job.priority for job in self.jobs.values())


class ChatQueues:
    """Each chat runs one job at a time. It waits for its own budget, then the platform's."""

    def __init__(self, limits: Limits, clock: Clock) -> None:
        self._budget = Budget(limits)
        self._clock = clock
        self._queues: dict[str, _Queue] = {}
        self._delayed: list[tuple[float, int, _Queue]] = []
        """A heap of the chats whose own budget is spent, the soonest to recover first."""
        self._ready: list[tuple[Priority, int, _Queue]] = []
        """A heap of the others, the most urgent first, and then the longest waiting."""
        self._entries = itertools.count(1)
        self._wake = asyncio.Event()

    @property
    def idle(self) -> bool:
        return not self._queues

    @property
    def has_spare_budget(self) -> bool:
        return not self._budget.overall_delay(Priority.REFRESH, self._clock.now())

    def add(self, address: Address, key: Hashable, job: Job) -> None:
        """A job replaces any waiting one with its key, and inherits its urgency."""
        queue = self._queues.get(address.channel_id) or _Queue(address)
        self._queues[address.channel_id] = queue
        more_urgent = not queue.jobs or job.priority < queue.priority
        job.priority = min(job.priority, queue.jobs.get(key, job).priority)
        queue.jobs[key] = job
        if more_urgent and not queue.running:
            self._enter(queue)
            self._wake.set()

    def owed(self, address: Address, asker: str) -> int:
        """How many of a chat's waiting jobs answer this person."""
        queue = self._queues.get(address.channel_id)
        return sum(job.asker == asker for job in queue.jobs.values()) if queue else 0

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            while True:
                self._wake.clear()
                now, wait = self._clock.now(), float(IDLE_WAIT)
                while self._delayed and self._delayed[0][0] <= now:
                    _, entry, queue = heapq.heappop(self._delayed)
                    if entry == queue.entry:
                        self._enter(queue)
                while self._ready:
                    priority, entry, queue = self._ready[0]
                    if entry == queue.entry:
                        if delay := self._budget.overall_delay(priority, now):
                            wait = delay
                            break
                        queue.entry, queue.running = 0, True
                        permit = Permit(self._budget, queue.address, self._clock)
                        tasks.create_task(self._run_next(queue, permit))
                    heapq.heappop(self._ready)
                if self._delayed:
                    wait = min(wait, self._delayed[0][0] - now)
                await self._clock.wait(self._wake, wait)

    def _enter(self, queue: _Queue) -> None:
        """Put a chat in the heap that it now belongs in."""
        now, priority = self._clock.now(), queue.priority
        at = max(queue.held_until, now + self._budget.chat_delay(queue.address, priority, now))
        queue.entry = next(self._entries)
        if at > now:
            heapq.heappush(self._delayed, (at, queue.entry, queue))
        else:
            heapq.heappush(self._ready, (priority, queue.entry, queue))
            if len(self._ready) > 4 * len(self._queues):
                # Under overload, the void entries of low priority would never reach the top.
                self._ready[:] = sorted(e for e in self._ready if e[1] == e[2].entry)

    async def _run_next(self, queue: _Queue, permit: Permit) -> None:
        jobs = queue.jobs
        # A result goes ahead even of more urgent jobs, so that the chat reads in order.
        key = min(jobs, key=lambda k: (jobs[k].priority is not Priority.RESULT, jobs[k].priority))
        job, finished = jobs.pop(key), True
        try:
            finished = await job.run(permit)
            queue.backoff.reset()
        except (TryLater, Unavailable) as failure:
            asked = failure.seconds if isinstance(failure, TryLater) else None
            queue.held_until, finished = self._clock.now() + (asked or queue.backoff.next()), False
        except Exception:
            log.exception("A message could not be delivered")
        finally:
            permit.release()
        if not finished:
            newer = jobs.pop(key, job)
            newer.priority = min(newer.priority, job.priority)
            queue.jobs = {key: newer, **jobs}
        queue.running = False
        if queue.jobs:
            self._enter(queue)
        else:
            del self._queues[queue.address.channel_id]
        if queue.jobs or self._ready:
            self._wake.set()
