"""The command menu, with every feature's part of it."""

from bot.app import FEATURES
from bot.chat.menu import Menu

_MENU = Menu(entry for feature in FEATURES for entry in feature.commands)
MENU, COMMAND_WORDS, command_for = _MENU.entries, _MENU.words, _MENU.command_for
