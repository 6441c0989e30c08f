"""Serving the web table from one process, however many share the database."""

import asyncio
import contextlib
import itertools
import logging
from collections.abc import AsyncIterator, Mapping

from adapters import web
from adapters.server.failover import LOCK_POLL_SECONDS, Failover
from adapters.server.ports import CannotListen, holding
from adapters.server.settings import BadSetting, Settings
from bot.app import App
from bot.store.errors import Unavailable
from bot.tasks import until_one_ends

log = logging.getLogger(__name__)

LOCK_NAME = "Telegram's process serves the web table"
QUIET_TRIES = 6
"""Tries at a port before a complaint, since the process before this one may still be leaving."""


class WebHost:
    """Only Telegram's process can tell who opened a Mini App, so it comes first.

    It says so by holding a lock, and Discord's serves the page while nobody holds that.
    """

    def __init__(self, app: App, settings: Settings, failovers: Mapping[str, Failover]) -> None:
        assert settings.web_url is not None
        assert settings.web_port is not None
        self._app = app
        self._url, self._host, self._port = settings.web_url, settings.web_host, settings.web_port
        self._holds_port = settings.port_to_hold is not None
        token = settings.telegram_token
        self._token = token.get_secret_value() if token else None
        self._failovers = failovers
        self._ours, self._not_ours = asyncio.Event(), asyncio.Event()

    @contextlib.asynccontextmanager
    async def started(self) -> AsyncIterator[None]:
        """Put links on the messages and, if no other process can exist, listen at once.

        Raises `BadSetting`.
        """
        gate = self._app.gate
        self._app.features.append(web.WebLinks(self._url, self._token))
        async with contextlib.nullcontext() if gate.database.shared else self._listening():
            yield

    async def take_turns(self) -> None:
        """On a shared database, listen whenever it falls to this process. Never returns."""
        if self._app.gate.database.shared:
            await until_one_ends(self._decide(), self._listen_while_ours())
        await asyncio.Future()

    async def _decide(self) -> None:
        from bot.store.locks import Lock

        lock, had_telegram = Lock(self._app.gate.database.url, LOCK_NAME), False
        try:
            while True:
                active = {name for name, failover in self._failovers.items() if failover.active}
                if not active or (had_telegram and "telegram" not in active):
                    lock.release()
                had_telegram = "telegram" in active
                # While the database is away nothing changes, until the tokens' own locks lapse.
                with contextlib.suppress(Unavailable):
                    if had_telegram:
                        self._set_ours(True)
                        await lock.take()  # Each time, since the server drops a quiet connection.
                    else:
                        self._set_ours(bool(active) and not await lock.is_held_by_another())
                await asyncio.sleep(LOCK_POLL_SECONDS)
        finally:
            lock.release()

    def _set_ours(self, ours: bool) -> None:
        (self._not_ours if ours else self._ours).clear()
        (self._ours if ours else self._not_ours).set()

    async def _listen_while_ours(self) -> None:
        while True:
            async with contextlib.AsyncExitStack() as meanwhile:
                if self._holds_port:
                    with contextlib.suppress(BadSetting):  # It is reported when the page needs it.
                        await meanwhile.enter_async_context(holding(self._host, self._port))
                await self._ours.wait()
            await until_one_ends(self._keep_trying_to_listen(), self._not_ours.wait())
            log.info("Web table: no longer served by this process")

    async def _keep_trying_to_listen(self) -> None:
        """A taken port does not stop the process, which may be all that is left of the chat."""
        for tries in itertools.count(1):
            try:
                async with self._listening():
                    await asyncio.Future()
            except BadSetting as fault:
                if tries == QUIET_TRIES:
                    log.error("Web table: %s Trying again meanwhile.", fault)
                await asyncio.sleep(LOCK_POLL_SECONDS)

    @contextlib.asynccontextmanager
    async def _listening(self) -> AsyncIterator[None]:
        page = web.listening(self._app, self._url, self._host, self._port, self._token)
        async with contextlib.AsyncExitStack() as stack:
            try:
                await stack.enter_async_context(page)
            except (OSError, UnicodeError) as error:
                raise CannotListen("WEB", self._host, self._port, error) from None
            print(f"Web table: serving {self._url} on {self._host}:{self._port}", flush=True)
            yield
