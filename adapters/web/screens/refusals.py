"""Why a page is not shown its table, and what to do about it."""

from enum import Enum, auto

from adapters.web.screens.plain import Json
from bot.languages import Language, phrase

HTML_LANGUAGES = {
    Language.ENGLISH: "en",
    Language.SIMPLIFIED: "zh-Hans",
    Language.TRADITIONAL: "zh-Hant",
}


class Denial(Enum):
    BAD_LINK = auto()
    NOT_AT_TABLE = auto()
    KICKED = auto()
    REMOVED_FROM_TOURNAMENT = auto()
    WITHOUT_SECRET = auto()
    BUSY = auto()


_WORDS = {
    Denial.BAD_LINK: (
        phrase("This link no longer works"),
        phrase(
            "Send /hand to the bot and tap Open table for a new one. To watch, tap Watch live on "
            "the board in the chat."
        ),
    ),
    Denial.NOT_AT_TABLE: (
        phrase("You are not at this table"),
        phrase(
            "If you left it, send /join in its chat to come back. To find your other tables, send "
            "/games to the bot."
        ),
    ),
    Denial.KICKED: (
        phrase("You are not at this table"),
        phrase("You were removed from this table. You can join the next one."),
    ),
    Denial.REMOVED_FROM_TOURNAMENT: (
        phrase("You are not at this table"),
        phrase("You were removed from this tournament."),
    ),
    Denial.WITHOUT_SECRET: (
        phrase("This address opens no table"),
        phrase("Open the whole link that chudadi printed in the terminal."),
    ),
    Denial.BUSY: (
        phrase("The table is busy"),
        phrase(
            "Close any other tabs that show it, and try again in a moment. The chat still works."
        ),
    ),
}


def refusal(why: Denial, say: Language) -> Json:
    title, text = _WORDS[why]
    return {
        "type": "refusal",
        "language": HTML_LANGUAGES[say],
        "title": say(title),
        "text": say(text),
        "close": say("Close"),
        "temporary": why is Denial.BUSY,
    }
