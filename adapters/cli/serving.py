"""`chudadi serve`: one process for either platform or both."""

import asyncio
import contextlib
import logging
import signal

from adapters.cli.opening import opened
from adapters.cli.settings import BadSetting, Settings
from bot.app import App
from bot.chat.events import Adapter, BadToken, Identity
from bot.clock import Clock
from bot.computer.thinker import Thinker
from bot.tables.timers import Pace
from bot.tasks import until_one_ends

log = logging.getLogger(__name__)

NO_TOKEN = "Set DISCORD_TOKEN or TELEGRAM_TOKEN, in the environment or in .env (see .env.example)."
_TOKEN_SOURCES = {"discord": "the Discord Developer Portal", "telegram": "@BotFather"}


def adapters_for(settings: Settings, clock: Clock) -> list[Adapter]:
    """Each library is imported only if its platform is in use, which saves memory."""
    adapters: list[Adapter] = []
    if settings.discord_token:
        from adapters.discord import DiscordAdapter

        token = settings.discord_token.get_secret_value()
        adapters.append(
            DiscordAdapter(token, clock, settings.discord_api_url, settings.discord_gateway_url)
        )
    if settings.telegram_token:
        from adapters.telegram import TelegramAdapter

        token = settings.telegram_token.get_secret_value()
        adapters.append(TelegramAdapter(token, clock, settings.telegram_api_url))
    return adapters


def bad_token(platform: str) -> str:
    source = _TOKEN_SOURCES[platform]
    return f"{platform.title()} refused {platform.upper()}_TOKEN: copy it again from {source}."


async def serve(settings: Settings, clock: Clock) -> bool:
    """Serve until told to stop, or return false once every token has been refused."""
    adapters = adapters_for(settings, clock)
    if not adapters:
        raise BadSetting(NO_TOKEN)
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with contextlib.suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    async with opened(settings.database_url.get_secret_value()) as database:
        with contextlib.closing(Thinker()) as thinker:
            app = App(database, clock, thinker, Pace())
            await until_one_ends(stop.wait(), _serve_platforms(app, adapters), app.sweep.run())
    return stop.is_set()


async def _serve_platforms(app: App, adapters: list[Adapter]) -> None:
    async with asyncio.TaskGroup() as group:
        for adapter in adapters:
            group.create_task(_serve_platform(app, adapter))


async def _serve_platform(app: App, adapter: Adapter) -> None:
    outlet = app.outlet(adapter, whispers=adapter.whispers)

    def ready(identity: Identity) -> None:
        platform = adapter.platform.title()
        print(f"{platform}: serving as {identity.name}. Invite: {identity.invite_link}", flush=True)

    try:
        await until_one_ends(outlet.courier.run(), adapter.run(outlet.router, ready))
    except BadToken:
        log.error("%s", bad_token(adapter.platform))
