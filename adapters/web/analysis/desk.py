"""One page's dealings with the computer."""

import asyncio
import time
from dataclasses import dataclass, field

from bot.computer.pool import ComputerPool
from bot.computer.review import Lesson
from bot.features.coach.queries import Key
from bot.features.coach.reviews import Review

STRETCH_SECONDS = 5
"""Real seconds of review for one answer. A page takes a long silence for a dead socket."""


class Busy(Exception):
    """The computer cannot answer just now."""


@dataclass
class Desk:
    thinking: asyncio.Lock = field(default_factory=asyncio.Lock)
    """A page has one question with the computer at a time, and so cannot fill its queue."""
    _reviewing: Key | None = None
    _found: dict[int, list[Lesson]] = field(default_factory=dict)

    async def lessons(self, computers: ComputerPool, blank: Review) -> list[Lesson] | None:
        """`None` after a stretch of work, to be taken up at the next call. Raises `Busy`."""
        if self._reviewing != blank.key:
            self._reviewing, self._found = blank.key, {}
        until = time.monotonic() + STRETCH_SECONDS
        left = [each for each in blank.choices() if each.position not in self._found]
        for choice in left:
            if (found := await computers.review([choice])) is None:
                raise Busy
            self._found[choice.position] = found
            if choice is not left[-1] and time.monotonic() >= until:
                return None
        return [lesson for found in self._found.values() for lesson in found]
