"""The command menu as Discord registers it.

discord.py's command tree reads options from function signatures. Our menu is data, so it is
written straight in the API's form.
"""

from typing import Any

from discord import AppCommandOptionType, AppCommandType

from bot.chat.commands import MENU, MenuEntry, Option
from bot.screens.languages import Language

_LOCALES = {"zh-CN": Language.SIMPLIFIED, "zh-TW": Language.TRADITIONAL}
_IN_SERVERS, _IN_BOT_DM = 0, 1
_SERVER_INSTALL = 0


def slash_commands() -> list[Any]:
    return [_command(entry) for entry in MENU]


def _command(entry: MenuEntry) -> dict[str, Any]:
    return {
        "type": AppCommandType.chat_input.value,
        "name": entry.name,
        **_localised("description", entry.description),
        "options": [_option(option) for option in entry.options],
        "contexts": [_IN_SERVERS, _IN_BOT_DM],
        # A user install brings no bot member to post the board.
        "integration_types": [_SERVER_INSTALL],
    }


def _option(option: Option) -> dict[str, Any]:
    choices = [{"value": value, **_localised("name", label)} for value, label in option.choices]
    return {
        "type": AppCommandOptionType.string.value,
        "name": option.name,
        **_localised("description", option.description),
        "required": False,
        **({"choices": choices} if choices else {"autocomplete": option.suggests}),
    }


def _localised(field: str, phrase: str) -> dict[str, Any]:
    translations = {locale: say(phrase) for locale, say in _LOCALES.items()}
    return {field: Language.ENGLISH(phrase), f"{field}_localizations": translations}
