"""The loop that works out each daily deal's par, and drops the day's digests at midnight.

It also keeps the heartbeat going while no table is open, since a streak counts the bot's uptime.
"""

import asyncio
import logging

from bot.computer.worker import LOWEST_PRIORITY, Worker, WorkerError
from bot.features.daily import queries
from bot.features.daily.deal import par
from bot.features.daily.mode import DailyTry
from bot.features.daily.tries import day_of
from bot.service.gate import Gate
from bot.service.outages import IDLE_BEAT_SECONDS
from bot.store.errors import Unavailable
from bot.tables.contest import Contest
from bot.tables.durations import DAY, MINUTE
from bot.tables.table import Table

log = logging.getLogger(__name__)

POLL_SECONDS = 5 * MINUTE
"""For a par that failed, or whose deal nobody has begun in this process."""
PAR_TIMEOUT = 120
"""Real seconds."""


class DailyUpkeep:
    def __init__(self, gate: Gate) -> None:
        self._database = gate.database
        self._clock = gate.clock
        self._outages = gate.outages
        self._wake = asyncio.Event()
        gate.watchers.append(self._changed)

    def _changed(self, contest: Contest, _visible: bool) -> None:
        if (
            isinstance(contest, Table)
            and isinstance(contest.mode, DailyTry)
            and contest.version == 1
        ):
            self._wake.set()

    async def run(self) -> None:
        while True:
            self._wake.clear()
            day = day_of(self._clock.now())
            try:
                await self._outages.record()
                await self._outages.beat(IDLE_BEAT_SECONDS)
                if expired := await self._database.read(queries.with_digests, day):
                    await self._database.write(queries.drop_digests, expired)
                await self._set_pars(since_day=day - 1)
            except Unavailable:
                pass
            except (WorkerError, TimeoutError) as error:
                log.warning("A daily deal's par has to wait: %r", error)
            except Exception:
                log.exception("The daily deals' upkeep failed")
            until_midnight = (day + 1) * DAY - self._clock.now()
            await self._clock.wait(self._wake, min(POLL_SECONDS, until_midnight))

    async def _set_pars(self, since_day: int) -> None:
        """In a worker of its own, so no move waits behind it and `normal` never stands in."""
        worker = Worker(LOWEST_PRIORITY)
        try:
            for each in await self._database.read(queries.without_par, since_day):
                call = asyncio.to_thread(worker.call, par, each.secret, each.preset)
                net = await asyncio.wait_for(call, PAR_TIMEOUT)
                await self._database.write(queries.set_par, each.id, net)
        finally:
            worker.close()
