"""Computer moves, hints and reviews for code that runs on the event loop."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bot.computer import hints, review
from bot.computer.hints import Hint
from bot.computer.levels import Level
from bot.computer.players import choose
from bot.computer.review import Lesson
from bot.computer.worker import Worker, WorkerError
from bot.game import Deal, Move, SeatView

log = logging.getLogger(__name__)

T = TypeVar("T")

ANSWER_TIMEOUT = 2.5
"""Real seconds to wait for one answer. The worker's speed owes nothing to the bot's clock."""
LONGEST_QUEUE = 16
STUCK_TIMEOUT = 30
"""Real seconds on one call, after which the worker is replaced."""


class _Unanswered(Exception):
    """The worker was busy, slow or broken."""


class ComputerPool:
    """`hard` thinks in a worker process. When that cannot answer soon, `normal` does."""

    def __init__(self, timeout: float = ANSWER_TIMEOUT) -> None:
        self._timeout = timeout
        self._worker = Worker()
        self._queue = ThreadPoolExecutor(1, "computers")
        self._waiting = 0
        self._busy_since: float | None = None
        self._reviewing = False

    async def choose(self, level: Level, view: SeatView) -> Move:
        if level is not Level.HARD or len(view.legal()) == 1:
            return choose(level, view)
        try:
            return await self._ask(choose, level, view)
        except _Unanswered:
            return choose(Level.NORMAL, view)

    async def hint(self, view: SeatView) -> Hint:
        if len(view.legal()) > 1:
            with contextlib.suppress(_Unanswered):
                return await self._ask(hints.hint, view)
        return hints.quick_hint(view)

    async def review(self, deal: Deal, seat: int) -> list[Lesson] | None:
        """Up to three lessons in the order of play, or `None` if the computer is too busy.

        One review runs at a time, and it queues anew for each turn, so moves get in between.
        """
        if self._reviewing:
            return None
        self._reviewing = True
        try:
            turns = review.choices(deal, seat)
            return review.top_lessons([await self._ask(review.lesson, *turn) for turn in turns])
        except _Unanswered:
            return None
        finally:
            self._reviewing = False

    def close(self) -> None:
        """End the worker. Whatever is asked from now on falls back."""
        self._worker.close()
        self._queue.shutdown(wait=False)

    async def _ask(self, function: Callable[..., T], *arguments: object) -> T:
        busy_for = time.monotonic() - since if (since := self._busy_since) else 0
        if busy_for > STUCK_TIMEOUT:
            self._worker.stop()
        if busy_for > self._timeout or self._waiting >= LONGEST_QUEUE:
            raise _Unanswered
        self._waiting += 1
        try:
            call = self._queue.submit(self._call, function, *arguments)
            return await asyncio.wait_for(asyncio.wrap_future(call), self._timeout)
        except TimeoutError:
            raise _Unanswered from None
        except Exception as error:
            kind = error if isinstance(error, WorkerError) else type(error).__name__
            log.warning("the computer could not think: %s", kind)
            raise _Unanswered from None
        finally:
            self._waiting -= 1

    def _call(self, function: Callable[..., T], *arguments: object) -> T:
        self._busy_since = time.monotonic()
        try:
            return self._worker.call(function, *arguments)
        finally:
            self._busy_since = None
