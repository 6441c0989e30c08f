"""The chat platforms that the settings ask for."""

from adapters.cli.settings import Settings
from bot.chat.events import Adapter
from bot.clock import Clock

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
