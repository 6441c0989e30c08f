"""The optional port: `/healthz` and `/metrics`."""

import math
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager

from aiohttp import web
from prometheus_client import generate_latest

from adapters.server.failover import Failover, State
from adapters.server.metrics import Metrics
from adapters.server.ports import answering
from bot.service.gate import Gate
from bot.store import tables as table_rows
from bot.store.errors import Unavailable

FAILING_SECONDS = 30
"""How long a failed write counts against health. A full disk still reads well."""


class Monitor:
    def __init__(self, gate: Gate, failover: Mapping[str, Failover], metrics: Metrics) -> None:
        self._gate = gate
        self._failovers = failover
        self._metrics = metrics

    def listening(self, host: str, port: int) -> AbstractAsyncContextManager[None]:
        """Raises `BadSetting`."""
        routes = [web.get("/healthz", self._health), web.get("/metrics", self._figures)]
        return answering(routes, "METRICS", host, port)

    async def _health(self, _request: web.Request) -> web.Response:
        states = {platform: failover.state for platform, failover in self._failovers.items()}
        saving = self._gate.clock.now() > self._gate.outages.failed_at + FAILING_SECONDS
        working = saving and await self._live_tables() is not None
        database = "damaged" if self._gate.database.damage else "ok" if working else "unavailable"
        healthy = database == "ok" and set(states.values()) <= {State.SERVING, State.STANDBY}
        report = {"database": database, **states}
        return web.json_response(report, status=200 if healthy else 503)

    async def _figures(self, _request: web.Request) -> web.Response:
        live = await self._live_tables()
        self._metrics.live_tables.set(math.nan if live is None else live)
        for platform, failover in self._failovers.items():
            self._metrics.active.labels(platform).set(failover.state is State.SERVING)
        headers = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
        return web.Response(body=generate_latest(self._metrics.registry), headers=headers)

    async def _live_tables(self) -> int | None:
        try:
            return await self._gate.database.read(table_rows.count_live)
        except Unavailable:
            return None
