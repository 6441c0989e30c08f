"""The one loop behind computer turns, warnings, timeouts, next deals and expiry."""

import asyncio
import logging
import math

from sqlalchemy import Connection

from bot.computer.levels import Level
from bot.computer.pool import ComputerPool
from bot.game import Move
from bot.service.gate import Gate
from bot.service.outages import BEAT_SECONDS
from bot.store import tables as rows
from bot.store.errors import Unavailable
from bot.tables import timers, turns
from bot.tables.problems import NewerTable
from bot.tables.table import Control, Table
from bot.tables.timers import Timer

log = logging.getLogger(__name__)

AT_ONCE = 32
IDLE_AT_ONCE = 2
"""So few that a backlog of tables to close holds up no live one."""
RETRY_SECONDS = 2
LONG_OUTAGE = 20
"""Seconds of outage after which the player on turn is called again."""
BROKEN_BACK_OFF = 5 * timers.MINUTE
STARTUP_GRACE = 10 * timers.MINUTE
"""How long people have to return to a table that would have expired while the bot was down."""

_MOVES = (Timer.COMPUTER_MOVE, Timer.ONLY_MOVE, Timer.TIMEOUT)


class Scheduler:
    def __init__(self, tables: Gate, computers: ComputerPool) -> None:
        self._tables = tables
        self._computers = computers
        self._clock = tables.clock
        self._started_at = tables.clock.now()
        self._busy: set[int] = set()
        self._wake = asyncio.Event()
        self._wakes_at = math.inf
        tables.watchers.append(self._changed)

    async def run(self) -> None:
        self._started_at = self._clock.now()
        self._tables.outages.interrupt()
        # Another process's changes wake nobody here, so a shared database is asked often.
        longest = 1 if self._tables.database.shared else BEAT_SECONDS
        async with asyncio.TaskGroup() as group:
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
        tables = self._tables

        def queries(connection: Connection) -> list[list[tuple[int, float]]]:
            live = rows.soonest(connection, AT_ONCE, idle=False)
            return [live, rows.soonest(connection, IDLE_AT_ONCE, idle=True)]

        live, idle = await tables.database.read(queries)
        if live or idle:
            await tables.outages.record()
        if live:
            await tables.outages.beat()
        spared_until = max(self._started_at, tables.outages.failed_at) + STARTUP_GRACE
        return live + [(table_id, max(at, spared_until)) for table_id, at in idle]

    def _changed(self, table: Table, _quiet: bool) -> None:
        due = timers.next_due(table, self._tables.pace)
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
                await self._tables.database.write(rows.back_off, table_id, later)
        except Unavailable:
            await self._clock.sleep(RETRY_SECONDS)
        finally:
            self._busy.discard(table_id)
            self._wake.set()

    async def run_due(self, table_id: int) -> None:
        """Do what is due at one table, if anything is."""
        seen = await self._tables.get(table_id)
        due = timers.next_due(seen, self._tables.pace)
        if due is None:
            return
        if due.at > self._clock.now():
            idle = due.event is Timer.EXPIRY
            await self._tables.database.write(rows.postpone, table_id, seen.version, due.at, idle)
            return
        # Thinking happens here, outside the transaction, so the table may change meanwhile.
        move = await self._think(seen) if due.event in _MOVES else None

        def step(table: Table, now: float) -> Table:
            current = timers.next_due(table, self._tables.pace)
            if not current or current.event is not due.event or current.at > now:
                interrupted = table.turn == seen.turn and table.since - seen.since > LONG_OUTAGE
                return turns.notify_player_on_turn(table, now) if interrupted else table
            if table.turn != seen.turn:
                return table
            lost = self._tables.outages.seconds_since(table.since)
            return timers.carry_out(table, now, due.event, move, after_outage=lost > timers.HOUR)

        await self._tables.change(table_id, step)

    async def _think(self, table: Table) -> Move:
        view = table.require_match().deal.on_turn()
        standing_in = table.seats[view.seat].control is not Control.COMPUTER
        return await self._computers.choose(
            Level.NORMAL if standing_in else table.options.level, view
        )
