"""`chudadi serve`: one process for either platform or both."""

import asyncio
import contextlib
import logging
import signal
from collections.abc import Callable, Iterator
from functools import partial

from adapters.cli import logs
from adapters.cli.opening import opened
from adapters.cli.platforms import NO_TOKEN, adapters_for, bad_token
from adapters.cli.settings import BadSetting, Settings
from adapters.cli.shifts import Shifts, State
from bot.app import App
from bot.chat.events import Adapter, BadToken, Identity
from bot.clock import Clock
from bot.computer.thinker import Thinker
from bot.delivery.messenger import Messenger
from bot.store.errors import Unusable
from bot.tables.timers import Pace
from bot.tasks import until_one_ends

log = logging.getLogger(__name__)


async def serve(settings: Settings, clock: Clock) -> bool:
    """Serve until told to stop, or return false once every token has been refused."""
    adapters = adapters_for(settings, clock)
    if not adapters:
        raise BadSetting(NO_TOKEN)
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
        app = App(database, clock, stack.enter_context(contextlib.closing(Thinker())), Pace())
        shifts = {
            adapter.platform: Shifts(adapter.platform, token, database, clock)
            for adapter, token in zip(adapters, settings.tokens, strict=True)
        }
        server = _Server(app, shifts)
        if port := settings.metrics_port:
            from adapters.cli.metrics import Metrics
            from adapters.cli.monitoring import Monitor

            metrics = stack.enter_context(Metrics(app.tables).collecting())
            monitor = Monitor(app.tables, shifts, metrics)
            await stack.enter_async_context(monitor.listening(settings.metrics_host, port))
            server.metered = metrics.metered
        await until_one_ends(server.serve_platforms(adapters), server.sweep_while_active())


class _Server:
    def __init__(self, app: App, shifts: dict[str, Shifts]) -> None:
        self.metered: Callable[[Messenger], Messenger] = lambda messenger: messenger
        self._app = app
        self._shifts = shifts
        self._active = 0
        self._on_duty, self._off_duty = asyncio.Event(), asyncio.Event()

    async def serve_platforms(self, adapters: list[Adapter]) -> None:
        """Returns once every token has been refused."""
        try:
            async with asyncio.TaskGroup() as group:
                for adapter in adapters:
                    group.create_task(self._serve_in_shifts(adapter))
        except* Unusable as errors:
            raise errors.exceptions[0] from None

    async def sweep_while_active(self) -> None:
        """A standby times nobody out, and a sweep that starts gives back the time lost."""
        while True:
            await self._on_duty.wait()
            await until_one_ends(self._app.sweep.run(), self._off_duty.wait())

    @contextlib.contextmanager
    def _counted_as_active(self) -> Iterator[None]:
        self._active += 1
        self._off_duty.clear()
        self._on_duty.set()
        try:
            yield
        finally:
            self._active -= 1
            if not self._active:
                self._on_duty.clear()
                self._off_duty.set()

    async def _serve_in_shifts(self, adapter: Adapter) -> None:
        shifts = self._shifts[adapter.platform]
        try:
            await shifts.run(partial(self._serve_one_shift, adapter))
        except BadToken:
            shifts.state = State.REFUSED
            log.error("%s", bad_token(adapter.platform))

    async def _serve_one_shift(self, adapter: Adapter) -> None:
        platform, shifts = adapter.platform, self._shifts[adapter.platform]

        def ready(identity: Identity) -> None:
            shifts.state = State.SERVING
            # No clock runs while the first connection is still being made.
            shift.enter_context(self._counted_as_active())
            for fault in identity.faults:
                log.warning("%s", fault)
            invite = f"Invite: {identity.invite_link}"
            print(f"{platform.title()}: serving as {identity.name}. {invite}", flush=True)

        shifts.state = State.CONNECTING
        outlet = self._app.outlet(self.metered(adapter), whispers=adapter.whispers)
        with contextlib.ExitStack() as shift:
            await until_one_ends(outlet.courier.run(), adapter.run(outlet.router, ready))
