"""From what someone pressed or typed to the name of a route."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from bot.chat.command_words import command_for
from bot.chat.routes import ROUTES
from bot.platform.commands import MENU
from bot.platform.events import Command, Event, Press, Typed
from bot.screens.taps import Tap, Verb
from bot.tables.problems import Problem, Refused

_COMMANDS = frozenset(entry.name for entry in MENU)
_INVITATION = re.compile(r"[/／]join(?:@\w+)?\s+([a-z0-9]{8})\b", re.ASCII | re.IGNORECASE)


class Parsed(NamedTuple):
    route: str | None
    """`None` for a command that we do not have."""
    value: str = ""
    options: Mapping[str, str] = {}
    tap: Tap | None = None
    bare: bool = False
    """Bare text is a play from someone at a table, and from anyone else a call for help."""


def parse(event: Event) -> Parsed:
    action = event.action
    if isinstance(action, Typed):
        action = _command_in(action) or action
    if isinstance(action, Typed):
        return Parsed(Verb.PLAY, action.text, bare=True)
    if isinstance(action, Press):
        tap = Tap.read(action.data)
        if tap is None:
            raise Refused(Problem.OLD_BUTTON)
    elif action.name == "start":
        tap = Tap.read(action.text.strip())
        if not (tap and ROUTES[tap.verb].by_link and event.place.private):
            return Parsed(Verb.ANSWER if event.place.private else Verb.HELP)
    else:
        return Parsed(
            action.name if action.name in _COMMANDS else None, action.text, action.options
        )
    return Parsed(tap.verb, tap.value, tap=tap)


def _command_in(typed: Typed) -> Command | None:
    if invitation := _INVITATION.search(typed.text):
        return Command("join", invitation[1])
    if typed.forwarded:
        # Another person wrote it, at another time.
        raise Refused(Problem.FORWARDED)
    if typed.text.lstrip().startswith(("/", "／")):
        # A pasted command reaches Discord's DMs as mere text.
        name, _, text = " ".join(typed.text.split())[1:].partition(" ")
        return Command(name.lower(), text)
    word = command_for(typed.text)
    return Command(word) if word else None
