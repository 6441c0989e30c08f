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
from adapters.telegram.failures import TokenRefused, attempt
from adapters.telegram.messages import Messages
from adapters.telegram.polling import Poller
from adapters.telegram.retries import Retries
from adapters.telegram.transport import Transport
from adapters.telegram.updates import PLATFORM
from bot.clock import Clock
from bot.platform.adapter import BadToken, EventHandler, Identity
from bot.platform.failures import Failure, TryLater
from bot.platform.messenger import Address, Capabilities, Limits, Window
from bot.platform.screen import Screen

API_URL = "https://api.telegram.org"


class TelegramAdapter:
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
    )

    def __init__(
        self, token: str, clock: Clock, api_url: str | None = None, network: Network | None = None
    ) -> None:
        self._network = network or Network()
        self._token = token
        self._clock = clock
        self._dates = Dates(clock)
        self._origin = (api_url or API_URL).rstrip("/")
        self._messages: Messages | None = None
        # The library logs the token and whole messages, some of them even at CRITICAL.
        logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)
        # Without this, it warns of a deprecation on every 429.
        os.environ.setdefault("PTB_TIMEDELTA", "1")
        # `Messages` passes over the typed methods on purpose.
        warnings.filterwarnings("ignore", "Please use 'Bot.* instead of 'Bot.do_api_request")

    async def identify(self) -> Identity:
        async with self._open() as (bot, _):
            return await _identify(bot)

    async def run(self, handler: EventHandler, on_ready: Callable[[Identity], None]) -> None:
        async with self._open() as (bot, poller):
            identity = await self._connect(bot)
            self._messages = Messages(bot, self._dates)
            try:
                async with Dispatcher(bot, self._dates, handler, self._messages) as dispatcher:
                    on_ready(identity)
                    while True:
                        for update in await poller.poll():
                            await dispatcher.accept(update)
            except TokenRefused:
                raise BadToken("Telegram no longer accepts the token") from None
            finally:
                self._messages = None

    async def open_dm(self, user_id: str) -> str:
        return user_id

    async def send(self, address: Address, screen: Screen, nonce: str) -> str:
        return await self._connected().send(address, screen)

    async def edit(
        self, address: Address, message_id: str, screen: Screen, *, same_picture: bool = False
    ) -> None:
        await self._connected().edit(address, int(message_id), screen, same_picture)

    async def delete(self, address: Address, *message_ids: str) -> None:
        await self._connected().delete(address, list(map(int, message_ids)))

    def _connected(self) -> Messages:
        if self._messages is None:
            raise TryLater
        return self._messages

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

    async def _connect(self, bot: Bot) -> Identity:
        retries = Retries(self._clock)
        while True:
            try:
                identity = await _identify(bot)
            except TryLater as failure:
                await retries.log_and_wait(failure)
            else:
                retries.reset()
                return identity


async def _identify(bot: Bot) -> Identity:
    try:
        await attempt(bot.get_me())
    except TokenRefused:
        raise BadToken("Telegram refused the token") from None
    except TryLater:
        raise
    except Failure as failure:
        raise TryLater(cause=f"the server would not name the bot ({failure})") from None
    return Identity(bot.name, f"{bot.link}?startgroup")
