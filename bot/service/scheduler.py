"""The one loop behind computer turns, warnings, timeouts, next deals, rounds and expiry."""

import asyncio
import logging
import math

from sqlalchemy import Connection

from bot.service.gate import Gate
from bot.service.outages import BEAT_SECONDS, beat_seconds
from bot.store import tables as rows
from bot.store.errors import Unavailable
from bot.tables.contest import Contest
from bot.tables.durations import MINUTE
from bot.tables.problems import NewerTable

log = logging.getLogger(__name__)

AT_ONCE = 32
IDLE_AT_ONCE = 2
"""So few that a backlog of tables to close holds up no live one."""
RETRY_SECONDS = 2
BROKEN_BACK_OFF = 5 * MINUTE
STARTUP_GRACE = 10 * MINUTE
"""How long people have to return to a table that would have expired while the bot was down."""


class Scheduler:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._clock = gate.clock
        self._started_at = gate.clock.now()
        self._busy: set[int] = set()
        self._wake = asyncio.Event()
        self._wakes_at = math.inf
        gate.watchers.append(self._changed)

    async def run(self) -> None:
        self._started_at = self._clock.now()
        self._gate.outages.interrupt()
        # Another process's changes wake nobody here, so a shared database is asked often.
        longest = 1 if self._gate.database.shared else BEAT_SECONDS
        async with asyncio.TaskGroup() as group:
            for hooks in self._gate.hooks:
                group.create_task(hooks.keep_up(self._gate))
            while True:
                self._wake.clear()
                self._wakes_at = math.inf
                try:
                    soonest = await self._soonest()
                except Unavailable:
                    await self._clock.sleep(RETRY_SECONDS)
                    continue
                now = self._clock.now()
                for table_id, at in soonest:
                    if at <= now and table_id not in self._busy:
                        self._busy.add(table_id)
                        group.create_task(self._run_safely(table_id))
                self._wakes_at = min([at for _, at in soonest if at > now] + [now + longest])
                await self._clock.wait(self._wake, self._wakes_at - now)

    async def _soonest(self) -> list[tuple[int, float]]:
        gate = self._gate

        def queries(connection: Connection) -> list[list[tuple[int, float]]]:
            live = rows.soonest(connection, AT_ONCE, idle=False)
            return [live, rows.soonest(connection, IDLE_AT_ONCE, idle=True)]

        live, idle = await gate.database.read(queries)
        if live or idle:
            await gate.outages.record()
            await gate.outages.beat(beat_seconds(live[0][1] - self._clock.now() if live else None))
        spared_until = max(self._started_at, gate.outages.failed_at) + STARTUP_GRACE
        return live + [(table_id, max(at, spared_until)) for table_id, at in idle]

    def _changed(self, contest: Contest, _visible: bool) -> None:
        due = self._gate.kind_of(contest).next_due(self._gate, contest)
        if due and due.at < self._wakes_at:
            self._wake.set()

    async def _run_safely(self, table_id: int) -> None:
        try:
            try:
                await self.run_due(table_id)
            except Unavailable:
                raise
            except Exception as error:
                if isinstance(error, NewerTable):
                    log.error("%s", error)
                else:
                    log.exception("Table %d failed, and is left alone for a while", table_id)
                later = self._clock.now() + BROKEN_BACK_OFF
                await self._gate.database.write(rows.back_off, table_id, later)
        except Unavailable:
            await self._clock.sleep(RETRY_SECONDS)
        finally:
            self._busy.discard(table_id)
            self._wake.set()

    async def run_due(self, contest_id: int) -> None:
        """Do what is due at one contest, if anything is."""
        seen = await self._gate.get_contest(contest_id)
        await self._gate.kind_of(seen).run_due(self._gate, seen)
