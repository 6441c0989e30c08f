"""`chudadi serve`: one process for either platform or both."""

import asyncio
import contextlib
import gc
import logging
import signal
from collections.abc import Callable, Iterator
from functools import partial

from adapters.server import logs
from adapters.server.failover import Failover, State
from adapters.server.opening import opened, require_lasting_disk
from adapters.server.platforms import NO_TOKEN, adapters_for, bad_token
from adapters.server.settings import BadSetting, Settings
from bot.app import App
from bot.clock import Clock
from bot.computer.pool import ComputerPool
from bot.platform.adapter import Adapter, BadToken, Identity
from bot.platform.messenger import Messenger
from bot.store.errors import Unusable
from bot.tables.timers import Pace
from bot.tasks import until_one_ends

log = logging.getLogger(__name__)


async def serve(settings: Settings, clock: Clock) -> bool:
    """Serve until told to stop, or return false once every token has been refused."""
    adapters = adapters_for(settings, clock)
    if not adapters:
        raise BadSetting(NO_TOKEN)
    require_lasting_disk(settings)
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    loop.set_exception_handler(logs.stray_exception)
    for number in (signal.SIGINT, signal.SIGTERM):
        with contextlib.suppress(NotImplementedError):  # Windows
            loop.add_signal_handler(number, stop.set)
    await until_one_ends(stop.wait(), _open_and_serve(settings, clock, adapters))
    return stop.is_set()


async def _open_and_serve(settings: Settings, clock: Clock, adapters: list[Adapter]) -> None:
    async with contextlib.AsyncExitStack() as stack:
        database = await stack.enter_async_context(opened(settings.database_url.get_secret_value()))
        app = App(database, clock, stack.enter_context(contextlib.closing(ComputerPool())), Pace())
        failover = {
            adapter.platform: Failover(adapter.platform, token, database, clock)
            for adapter, token in zip(adapters, settings.tokens, strict=True)
        }
        server = _Server(app, failover)
        if port := settings.metrics_port:
            from adapters.server.metrics import Metrics, Monitor

            metrics = stack.enter_context(Metrics(app.gate).collecting())
            app.reports.on_prompt = metrics.prompted
            monitor = Monitor(app.gate, failover, metrics)
            await stack.enter_async_context(monitor.listening(settings.metrics_host, port))
            server.metered = metrics.metered
        web = []
        if settings.web_url:
            from adapters.server.web_hosting import WebHost

            web_host = WebHost(app, settings, failover)
            await stack.enter_async_context(web_host.started())
            web.append(web_host.take_turns())
        elif port := settings.port_to_hold:
            from adapters.server.ports import holding

            await stack.enter_async_context(holding(settings.web_host, port))
        gc.freeze()  # What start-up built lasts, so no collection need look at it again.
        await until_one_ends(
            server.serve_platforms(adapters), server.run_scheduler_while_active(), *web
        )


class _Server:
    def __init__(self, app: App, failover: dict[str, Failover]) -> None:
        self.metered: Callable[[Messenger], Messenger] = lambda messenger: messenger
        self._app = app
        self._failovers = failover
        self._active = 0
        self._some_active, self._none_active = asyncio.Event(), asyncio.Event()

    async def serve_platforms(self, adapters: list[Adapter]) -> None:
        """Returns once every token has been refused."""
        try:
            async with asyncio.TaskGroup() as group:
                for adapter in adapters:
                    group.create_task(self._serve_while_active(adapter))
        except* Unusable as errors:
            raise errors.exceptions[0] from None

    async def run_scheduler_while_active(self) -> None:
        """A standby times nobody out, and a scheduler that starts gives back the time lost."""
        while True:
            await self._some_active.wait()
            app = self._app
            await until_one_ends(app.run(), self._none_active.wait())

    @contextlib.contextmanager
    def _counted_as_active(self) -> Iterator[None]:
        self._active += 1
        self._none_active.clear()
        self._some_active.set()
        try:
            yield
        finally:
            self._active -= 1
            if not self._active:
                self._some_active.clear()
                self._none_active.set()

    async def _serve_while_active(self, adapter: Adapter) -> None:
        failover = self._failovers[adapter.platform]
        try:
            await failover.run(partial(self._serve_until_lost, adapter))
        except BadToken:
            failover.state = State.REFUSED
            log.error("%s", bad_token(adapter.platform))

    async def _serve_until_lost(self, adapter: Adapter) -> None:
        platform, failover = adapter.platform, self._failovers[adapter.platform]

        def ready(identity: Identity) -> None:
            failover.state = State.SERVING
            # No clock runs while the first connection is still being made.
            while_serving.enter_context(self._counted_as_active())
            for fault in identity.faults:
                log.warning("%s", fault)
            invite = f"Invite: {identity.invite_link}"
            print(f"{platform.title()}: serving as {identity.name}. {invite}", flush=True)

        failover.state = State.CONNECTING
        router, delivery = self._app.connect(self.metered(adapter))
        with contextlib.ExitStack() as while_serving:
            await until_one_ends(delivery.run(), adapter.run(router, ready))
