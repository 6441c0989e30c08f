"""The one loop behind computer turns, warnings, timeouts, next deals, rounds and expiry."""

import asyncio
import logging
import math
from functools import partial

from sqlalchemy import Connection

from bot.computer.levels import Level
from bot.computer.pool import ComputerPool
from bot.game import Move
from bot.service import rating_upkeep, tournaments
from bot.service.daily_upkeep import DailyUpkeep
from bot.service.gate import Gate
from bot.service.outages import BEAT_SECONDS, beat_seconds
from bot.service.timer_steps import MOVES, recall, run_timer
from bot.store import tables as rows
from bot.store.errors import Unavailable
from bot.tables import deadlines, timers
from bot.tables.durations import HOUR, MINUTE
from bot.tables.problems import NewerTable
from bot.tables.seat import Control
from bot.tables.table import Table

log = logging.getLogger(__name__)

AT_ONCE = 32
IDLE_AT_ONCE = 2
"""So few that a backlog of tables to close holds up no live one."""
RETRY_SECONDS = 2
BROKEN_BACK_OFF = 5 * MINUTE
STARTUP_GRACE = 10 * MINUTE
"""How long people have to return to a table that would have expired while the bot was down."""
HARD_PASS_SECONDS = 1.0
"""`hard` thinks only if it has an answer, so its every pass takes this long, or that would show."""


class Scheduler:
    def __init__(self, gate: Gate, computers: ComputerPool) -> None:
        self._gate = gate
        self._computers = computers
        self._clock = gate.clock
        self._started_at = gate.clock.now()
        self._busy: set[int] = set()
        self._wake = asyncio.Event()
        self._wakes_at = math.inf
        self._daily_upkeep = DailyUpkeep(gate)
        gate.watchers.append(self._changed)
        gate.tournament_watchers.append(lambda _: self._wake.set())

    async def run(self) -> None:
        self._started_at = self._clock.now()
        self._gate.outages.interrupt()
        # Another process's changes wake nobody here, so a shared database is asked often.
        longest = 1 if self._gate.database.shared else BEAT_SECONDS
        async with asyncio.TaskGroup() as group:
            group.create_task(self._daily_upkeep.run())
            group.create_task(rating_upkeep.run(self._gate))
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

    def _changed(self, table: Table, _visible: bool) -> None:
        due = timers.next_due(table, self._gate.pace)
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

    async def run_due(self, table_id: int) -> None:
        """Do what is due at one table or tournament, if anything is."""
        seen = await self._gate.get_contest(table_id)
        if not isinstance(seen, Table):
            await self._gate.transact(partial(tournaments.run_due, tournament_id=table_id))
            return
        due = timers.next_due(seen, self._gate.pace)
        if due is None:
            return
        if due.at > self._clock.now():
            await self._put_off(seen, due)
            return
        # Thinking happens here, outside the transaction, so the table may change meanwhile.
        move = await self._think(seen) if due.timer in MOVES else None

        def step(table: Table, now: float) -> Table:
            current = timers.next_due(table, self._gate.pace)
            if not current or current.timer is not due.timer or current.at > now:
                return recall(table, now, before=seen)
            if table.turn != seen.turn:
                return table
            lost = self._gate.outages.seconds_since(table.since)
            return run_timer(table, now, due.timer, move, after_outage=lost > HOUR)

        await self._gate.change(table_id, step)

    async def _put_off(self, table: Table, due: timers.Due) -> None:
        """Nothing is due yet, but an outage may have moved a deadline that its messages show."""
        if deadlines.catch_up(table, self._gate.outages.recent, None) is not table:
            await self._gate.change(table.id, partial(recall, before=table))
        else:
            later = partial(rows.swap, table_id=table.id, expected=table.version)
            await self._gate.database.write(later, due_at=due.at, idle=due.idle)

    async def _think(self, table: Table) -> Move:
        view = table.require_match().on_turn()
        for_a_person = table.seats[view.seat].control is not Control.COMPUTER
        level, began_at = Level.NORMAL if for_a_person else table.options.level, self._clock.now()
        move = await self._computers.choose(level, view)
        if move is None and level is Level.HARD and not table.practice:
            await self._clock.sleep(began_at + HARD_PASS_SECONDS - self._clock.now())
        return move
