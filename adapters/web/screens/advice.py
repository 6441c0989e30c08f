"""The chat's advice names commands and panels. A page has neither, and so says it otherwise."""

import re
from functools import cache

from adapters.web.features import PARTS
from bot.languages import Language, phrase
from bot.screens import notices, waiting
from bot.screens.board import PAUSES
from bot.tables.contest import Pause
from bot.tables.problems import Problem

ON_THE_PAGE = {
    Problem.NO_TABLE: phrase("That table has ended."),
    Problem.TABLE_ENDED: phrase("That table has ended."),
    Problem.CHAT_TAKEN: phrase("The chat already has another table. Join that one there."),
    Problem.ALREADY_SEATED: phrase("You already have a seat at this table."),
    Problem.TOO_MANY_TABLES: phrase("You are at ten tables already, so leave one of them first."),
    Problem.NOT_SEATED: phrase("You are not playing at this table."),
    Problem.NOT_STARTED: phrase("The match has not started."),
    Problem.ALREADY_STARTED: phrase("The match has already started."),
    Problem.TOO_MANY_SEATED: phrase(
        "More people than that are seated, so someone must leave first."
    ),
    Problem.PAUSED: phrase("The match is paused. Tap Resume to go on."),
    Problem.JUST_RESUMED: phrase(
        "The match has just been resumed. To pause it, tap Pause again in a few seconds."
    ),
    Problem.PAUSE_LIFTED: phrase(
        "Another player lifted your pause, so you cannot pause again until the next deal. "
        "Autopilot lets the computer play for you."
    ),
    Problem.OLD_TURN: phrase("That was meant for an earlier turn, so nothing was played."),
    Problem.OLD_BUTTON: phrase("That button no longer works here."),
}

_LINES = {
    **{problem.value: wording for problem, wording in ON_THE_PAGE.items()},
    phrase("/new opens another."): "",
    **{line: wording for part in PARTS for line, wording in part.wording.items()},
}
_NOTICES = {
    notices.bug: phrase(
        "Something went wrong on my side. Reload the page to see how things stand."
    ),
    notices.broken: phrase(
        "This table's saved state is damaged. Finished deals keep their scores."
    ),
}

_ASIDES = {"rules": phrase("(see Rules in the menu)"), "end": phrase("(vote in the chat)")}
_ASIDE = re.compile(rf"[(（][^()（）\n]*/({'|'.join(_ASIDES)})[)）]")

_FOR_A_GUEST = {
    ON_THE_PAGE[Problem.CHAT_TAKEN]: phrase(
        "The others have opened another table. Ask the host for its invitation."
    ),
    Problem.TABLE_FULL.value: phrase("Every seat is taken, and the queue is full."),
    PAUSES[Pause.NO_BOARD]: PAUSES[Pause.BREAK],
    waiting.CHAT_GONE: "",
    waiting.CANNOT_POST: "",
}


def reworded(text: str, say: Language) -> str:
    lines = (_lines_in(say).get(line, line) for line in text.split("\n"))
    return _ASIDE.sub(lambda found: say(_ASIDES[found[1]]), "\n".join(lines)).strip()


def for_a_guest(text: str, say: Language) -> str:
    """Other pages may still send their readers to the chat, but a guest has none."""
    theirs = {say(others): own and say(own) for others, own in _FOR_A_GUEST.items()}
    lines = (theirs.get(line, line) for line in reworded(text, say).split("\n"))
    return "\n".join(lines).replace(say(_ASIDES["end"]), "").strip()


@cache
def _lines_in(say: Language) -> dict[str, str]:
    lines = {say(chats): pages and say(pages) for chats, pages in _LINES.items()}
    return lines | {notice(say).text: say(pages) for notice, pages in _NOTICES.items()}
