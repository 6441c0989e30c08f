"""The loop that reviews finished deals unasked, with whatever time the live tables leave."""

from collections import deque

from sqlalchemy import Connection

from bot.computer.pool import ComputerPool
from bot.computer.review import Lesson
from bot.features.club import history
from bot.features.coach import queries, reviews
from bot.features.coach.queries import Key
from bot.features.coach.reviews import Review
from bot.service.gate import Gate, require_kind
from bot.service.hooks import one_pass
from bot.tables.durations import DAY, MINUTE
from bot.tables.problems import BrokenDeal, BrokenTable, Refused
from bot.tables.table import Table

POLL_SECONDS = 20
OLDEST = DAY
"""A deal that has waited longer is analysed only if its player asks."""
CLAIM_SECONDS = 10 * MINUTE
"""How long a deal is left to the process that took it on, which may have died or failed."""
REST_PER_SECOND_OF_WORK = 4
BUSY_CHANGES, BUSY_SECONDS = 100, 10
"""With so many changes to tables in so short a time, the host has better things to do."""
GIVE_WAY_SECONDS = 1


class Analyst:
    def __init__(self, gate: Gate, computers: ComputerPool) -> None:
        self._gate, self._clock, self._computers = gate, gate.clock, computers
        self._changed_at: deque[float] = deque(maxlen=BUSY_CHANGES)
        gate.watchers.append(lambda *_: self._changed_at.append(self._clock.now()))

    async def run(self) -> None:
        while True:
            await self._clock.sleep(POLL_SECONDS)
            with one_pass("A review"):
                while await self.analyse_next():
                    pass
            self._computers.free_review_worker()

    async def analyse_next(self) -> bool:
        """Take on the newest deal that waits. Returns whether to go straight on to another."""
        if self._busy():
            return False
        database, now = self._gate.database, self._clock.now()
        key = await database.read(queries.newest_waiting, now - OLDEST, now - CLAIM_SECONDS)
        if key is None:
            return False
        if not await database.write(queries.claim, key, now, now - CLAIM_SECONDS):
            return True
        blank = await database.read(_review, self._gate, key)
        if blank is None:
            await database.write(queries.keep, key, None, None)
            return True
        lessons = await self._analyse(blank)
        if lessons is not None:
            await database.write(reviews.keep, blank, lessons)
        return lessons is not None

    async def _analyse(self, blank: Review) -> list[Lesson] | None:
        """A turn at a time, with a rest after each: a low priority is no help under a CPU quota."""
        lessons: list[Lesson] = []
        for choice in blank.choices():
            while self._computers.thinking:
                await self._clock.sleep(GIVE_WAY_SECONDS)
            began_at = self._clock.now()
            found = None if self._busy() else await self._computers.review([choice])
            if found is None:
                return None
            lessons += found
            await self._clock.sleep(REST_PER_SECOND_OF_WORK * (self._clock.now() - began_at))
        return lessons

    def _busy(self) -> bool:
        times = self._changed_at
        return len(times) == BUSY_CHANGES and times[0] > self._clock.now() - BUSY_SECONDS


def _review(connection: Connection, gate: Gate, key: Key) -> Review | None:
    """`None` if the deal cannot be read, or its player has just been forgotten."""
    try:
        table = require_kind(Table, gate.load(connection, key.table_id))
        past = history.past_deal(connection, table, key.deal)
    except (Refused, BrokenTable, BrokenDeal):
        return None
    return reviews.of_player(connection, table, past, key.person_id)
