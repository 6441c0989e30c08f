"""Run many things at once: in the background, and in order for each person."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack
from dataclasses import dataclass, field

log = logging.getLogger(__name__)


class Tasks:
    """Background tasks. One that fails is logged and harms no other."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[object, None, None], name: str | None = None) -> None:
        task = asyncio.create_task(work, name=name)
        self._running.add(task)
        task.add_done_callback(self._finished)

    async def wait_until_fewer_than(self, count: int) -> None:
        while len(self._running) >= count:
            await asyncio.wait(self._running, return_when=asyncio.FIRST_COMPLETED)

    async def wait(self, seconds: float, name: str | None = None) -> None:
        """Give the tasks, or those of one name, this many real seconds to finish."""
        if awaited := [task for task in self._running if name in (None, task.get_name())]:
            await asyncio.wait(awaited, timeout=seconds)

    def cancel(self) -> None:
        for task in self._running:
            task.cancel()

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            # Only the type, since an exception's text may quote a hand.
            log.error("A Telegram task failed with %s", type(error).__name__)


@dataclass(slots=True)
class _SenderQueue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    jobs: int = 0


class SenderQueues:
    """Runs `concurrency` jobs at most, and those of one sender in the order in which they came."""

    def __init__(self, concurrency: int, length: int) -> None:
        self._slots = asyncio.Semaphore(concurrency)
        self._length = length
        self._queues: dict[int, _SenderQueue] = {}
        self._turns: dict[object, AsyncExitStack] = {}
        """What each running job holds, by its task."""

    async def run(self, key: int, job: Callable[[], Awaitable[None]]) -> None:
        """Run a job when its turn comes, or drop it if its queue already holds `length`."""
        queue = self._queues.setdefault(key, _SenderQueue())
        if queue.jobs >= self._length:
            return
        queue.jobs += 1
        try:
            async with AsyncExitStack() as turn:
                # In this order, so that a job waiting for its turn takes up no slot.
                await turn.enter_async_context(queue.lock)
                await turn.enter_async_context(self._slots)
                self._turns[asyncio.current_task()] = turn
                await job()
        finally:
            self._turns.pop(asyncio.current_task(), None)
            queue.jobs -= 1
            if not queue.jobs:
                del self._queues[key]

    async def step_aside(self) -> None:
        """From within a job: let the next ones begin, while this one goes on."""
        await self._turns[asyncio.current_task()].aclose()
