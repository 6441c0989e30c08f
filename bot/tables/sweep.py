"""The one loop behind computer turns, warnings, timeouts, next deals and expiry."""

import asyncio
import logging
import math

from bot.computer.levels import Level
from bot.computer.thinker import Thinker
from bot.game import Move
from bot.store import tables as rows
from bot.store.errors import Unavailable
from bot.tables import seating, timers, turns
from bot.tables.service import Tables
from bot.tables.table import Control, Ending, Table
from bot.tables.timers import Event

log = logging.getLogger(__name__)

AT_ONCE = 32
RETRY_SECONDS = 2
BROKEN_BACK_OFF = 5 * timers.MINUTE
REPRIEVE = 10 * timers.MINUTE
"""How long people have to return to a table that would have expired while the bot was down."""

_MOVES = (Event.COMPUTER_MOVE, Event.ONLY_MOVE, Event.TIMEOUT)


class Sweep:
    def __init__(self, tables: Tables, thinker: Thinker) -> None:
        self._tables = tables
        self._thinker = thinker
        self._clock = tables.clock
        self._started_at = tables.clock.now()
        self._busy: set[int] = set()
        self._wake = asyncio.Event()
        self._wakes_at = math.inf
        tables.watchers.append(self._changed)

    async def run(self) -> None:
        self._started_at = self._clock.now()
        # Another process's changes wake nobody here, so a shared database is asked often.
        longest = 1 if self._tables.database.shared else 60
        async with asyncio.TaskGroup() as group:
            while True:
                self._wake.clear()
                self._wakes_at = math.inf
                try:
                    soonest = await self._tables.database.read(rows.soonest, AT_ONCE)
                except Unavailable as error:
                    log.warning("The database is unavailable: %s", error)
                    await self._clock.sleep(RETRY_SECONDS)
                    continue
                now = self._clock.now()
                for table_id, at in soonest:
                    if at <= now and table_id not in self._busy:
                        self._busy.add(table_id)
                        group.create_task(self._attend_safely(table_id))
                self._wakes_at = min([at for _, at in soonest if at > now] + [now + longest])
                await self._clock.wait(self._wake, self._wakes_at - now)

    def _changed(self, table: Table, _quiet: bool) -> None:
        due = timers.next_due(table, self._tables.pace)
        if due and due.at < self._wakes_at:
            self._wake.set()

    async def _attend_safely(self, table_id: int) -> None:
        try:
            try:
                await self.attend(table_id)
            except Unavailable:
                raise
            except Exception:
                log.exception("Table %d failed, and is left alone for a while", table_id)
                later = self._clock.now() + BROKEN_BACK_OFF
                await self._tables.database.write(rows.back_off, table_id, later)
        except Unavailable as error:
            log.warning("Table %d waits for the database: %s", table_id, error)
            await self._clock.sleep(RETRY_SECONDS)
        finally:
            self._busy.discard(table_id)
            self._wake.set()

    async def attend(self, table_id: int) -> None:
        """Do what is due at one table, if anything is."""
        seen = await self._tables.get(table_id)
        due = timers.next_due(seen, self._tables.pace)
        if due is None:
            return
        if due.event is Event.EXPIRY and due.at < self._started_at + REPRIEVE:
            due = due._replace(at=self._started_at + REPRIEVE)
        if due.at > self._clock.now():
            await self._tables.database.write(rows.postpone, table_id, seen.version, due.at)
            return
        # Thinking happens here, outside the transaction, so the table may change meanwhile.
        move = await self._think(seen) if due.event in _MOVES else None

        def step(table: Table, now: float) -> Table:
            current = timers.next_due(table, self._tables.pace)
            if not current or current.event is not due.event or current.at > now:
                return table
            return self._act(table, due.event, move, now) if table.turn == seen.turn else table

        await self._tables.change(table_id, step)

    async def _think(self, table: Table) -> Move:
        view = table.require_match().deal.on_turn()
        standing_in = table.seats[view.seat].control is not Control.COMPUTER
        return await self._thinker.choose(
            Level.NORMAL if standing_in else table.options.level, view
        )

    def _act(self, table: Table, event: Event, move: Move, now: float) -> Table:
        if event is Event.EXPIRY:
            return turns.end(table, Ending.EXPIRED, now)
        if event is Event.NEXT_DEAL:
            return seating.next_deal(table, now)
        if event in (Event.COMPUTER_MOVE, Event.ONLY_MOVE):
            return turns.apply_move(table, move, now)
        if table.since < max(self._started_at, self._tables.failed_at):
            # The bot was down, or could not save a move, for part of this turn.
            return turns.begin_turn(table, now)
        return (
            timers.warn(table, now) if event is Event.WARNING else turns.time_out(table, move, now)
        )
