"""The chat platforms that the settings ask for."""

import contextlib
from functools import partial
from urllib.request import proxy_bypass

from adapters.network import Network
from adapters.network.proxy import Proxy, listed
from adapters.server.settings import BadSetting, Settings
from bot.clock import Clock
from bot.platform.adapter import Adapter

NO_TOKEN = "Set DISCORD_TOKEN or TELEGRAM_TOKEN, in the environment or in .env (see .env.example)."
_TOKEN_SOURCES = {"discord": "the Discord Developer Portal", "telegram": "@BotFather"}


def adapters_for(settings: Settings, clock: Clock) -> list[Adapter]:
    """Each library is imported only if its platform is in use, which saves memory."""
    network = network_for(settings)
    adapters: list[Adapter] = []
    if settings.discord_token:
        from adapters.discord import DiscordAdapter

        token = settings.discord_token.get_secret_value()
        urls = settings.discord_api_url, settings.discord_gateway_url
        adapters.append(DiscordAdapter(token, clock, *urls, network))
    if settings.telegram_token:
        from adapters.telegram import TelegramAdapter

        token = settings.telegram_token.get_secret_value()
        adapters.append(TelegramAdapter(token, clock, settings.telegram_api_url, network))
    return adapters


def network_for(settings: Settings) -> Network:
    """Raises `BadSetting`."""
    return Network(proxy_for(settings), settings.ssl_cert_file)


def proxy_for(settings: Settings) -> Proxy | None:
    """Raises `BadSetting`. Only commands that dial ask, so a bad proxy stops no backup."""
    excepted = partial(listed, settings.no_proxy)
    for name, value in (("HTTPS_PROXY", settings.https_proxy), ("ALL_PROXY", settings.all_proxy)):
        if value:
            try:
                return Proxy.parse(value.get_secret_value(), name, excepted)
            except ValueError as error:
                raise BadSetting(f"{name}: {error}. See .env.example.") from None
    if settings.system_proxy:
        with contextlib.suppress(ValueError):  # It may be of a kind that only a browser can use.
            return Proxy.parse(
                settings.system_proxy,
                "the system's proxy settings",
                lambda address: excepted(address) or proxy_bypass(address),
            )
    return None


def bad_token(platform: str) -> str:
    source = _TOKEN_SOURCES[platform]
    return f"{platform.title()} refused {platform.upper()}_TOKEN: copy it again from {source}."
