"""The adapter itself: connecting, serving and closing."""

import logging
import os
import re
import warnings
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from telegram import Bot

from adapters.network import Network
from adapters.telegram.dates import Dates
from adapters.telegram.dispatch import Dispatcher
from adapters.telegram.failures import TokenRefused
from adapters.telegram.messages import TelegramMessenger
from adapters.telegram.polling import Poller, identify
from adapters.telegram.transport import Transport
from adapters.telegram.updates import PLATFORM
from bot.clock import Clock
from bot.platform.adapter import BadToken, EventHandler, Identity
from bot.platform.messenger import Capabilities, Limits, Window

API_URL = "https://api.telegram.org"


class TelegramAdapter(TelegramMessenger):
    """`api_url` is the origin of a self-hosted Bot API server."""

    platform = PLATFORM
    capabilities = Capabilities(
        Limits(
            overall=Window(30, 1),
            group=(Window(20, 60), Window(3, 3)),
            private=(Window(3, 3),),
            spacing=3.5,
        ),
        ephemeral_replies=False,
        opens_dms=False,
        free_edits=False,
        deletes_per_call=100,
        mini_apps=True,
    )

    def __init__(
        self, token: str, clock: Clock, api_url: str | None = None, network: Network | None = None
    ) -> None:
        super().__init__(Dates(clock))
        self._network = network or Network()
        self._token = token
        self._clock = clock
        self._origin = (api_url or API_URL).rstrip("/")
        # The library logs the token and whole messages, some of them even at CRITICAL.
        logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)
        # Without this, it warns of a deprecation on every 429.
        os.environ.setdefault("PTB_TIMEDELTA", "1")
        # `TelegramMessenger` passes over the typed methods on purpose.
        warnings.filterwarnings("ignore", "Please use 'Bot.* instead of 'Bot.do_api_request")

    async def identify(self) -> Identity:
        async with self._open() as (bot, _):
            return await identify(bot)

    async def run(self, handler: EventHandler, on_ready: Callable[[Identity], None]) -> None:
        async with self._open() as (bot, poller):
            identity = await poller.connect()
            self._bot = bot
            try:
                async with Dispatcher(bot, self._dates, handler, self) as dispatcher:
                    on_ready(identity)
                    while True:
                        for update in await poller.poll():
                            await dispatcher.accept(update)
            except TokenRefused:
                raise BadToken("Telegram no longer accepts the token") from None
            finally:
                self._bot = None

    @asynccontextmanager
    async def _open(self) -> AsyncIterator[tuple[Bot, Poller]]:
        if not re.fullmatch(r"[\w:-]+", self._token, re.ASCII):
            raise BadToken("The Telegram token is empty or has stray characters")
        # Polling has a connection of its own, so that it never queues behind uploads.
        transport = partial(Transport, self._network, self._dates)
        async with transport() as calls, transport() as polls:
            bot = Bot(
                self._token,
                base_url=f"{self._origin}/bot",
                base_file_url=f"{self._origin}/file/bot",
                request=calls,
                get_updates_request=polls,
            )
            yield bot, Poller(bot, polls, self._clock)
