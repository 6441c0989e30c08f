"""Players' names, made harmless and told apart."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from bot.languages import Language
from bot.screens.pictures.lettering import drawable
from bot.tables.seat import Control
from bot.tables.views import Player

MARKS = ("🟥", "🟦", "🟩", "🟨")
"""Each seat's colour, the same in text and pictures."""

LONGEST = 18
"""In UTF-16 units, which is how Telegram measures a caption."""

# Chat apps find mentions, commands, tags and links in plain text, so those marks give way to
# look-alikes. A name may not pose as cards or as another seat, either.
_LOOK_ALIKES = str.maketrans("@/#$·◀♠♥♦♣🟥🟦🟩🟨", "＠∕＃＄∙‹♤♡♢♧□□□□")
_DOT_IN_LINK = re.compile(r"\.(?=\w)")
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_STACKED_MARKS = 2


def sanitise(raw: str) -> str:
    """One short line with no controls, direction marks, pings or links. It may be empty."""
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFC", raw[:200]):
        category = unicodedata.category(char)
        marks = marks + 1 if category[0] == "M" else 0
        if char.isspace() or char in _BLANKS:
            kept.append(" ")
        elif category not in ("Cc", "Cf", "Cs", "Co") and marks <= _STACKED_MARKS:
            kept.append(char)
    text = _DOT_IN_LINK.sub("․", " ".join("".join(kept).split()).translate(_LOOK_ALIKES))
    if all(unicodedata.category(char)[0] in "MZ" for char in text):
        return ""
    units = text.encode("utf-16-le")
    if len(units) > 2 * LONGEST:
        text = units[: 2 * (LONGEST - 1)].decode("utf-16-le", "ignore").rstrip() + "…"
    return text


def shown(name: str) -> str:
    """A right-to-left name is fenced in, or it would reorder the numbers that follow it."""
    mirrored = any(unicodedata.bidirectional(char) in ("R", "AL") for char in name)
    return f"\u2068{name}\u2069" if mirrored else name


def pictured(who: Sequence[str], say: Language) -> tuple[str, ...]:
    """For a picture, in which a name that the fonts have nothing of would be a blank."""
    return tuple(_pictured(name, number, say) for number, name in enumerate(who, 1))


@lru_cache(maxsize=1024)
def _pictured(name: str, number: int, say: Language) -> str:
    return name if drawable(name) else say("Player {number}", number=number)


def names(players: Sequence[Player], say: Language) -> list[str]:
    """A different name for each seat."""
    seats = tuple([(player.name, player.control is Control.COMPUTER) for player in players])
    return list(_distinct_names(seats, say))


@lru_cache(maxsize=1024)
def _distinct_names(seats: tuple[tuple[str | None, bool], ...], say: Language) -> list[str]:
    def name(number: int, own: str | None, computer: bool) -> str:
        if computer:
            return say("Computer {number}", number=number)
        if own is None:
            return say("Former player")
        return shown(own) or say("Player {number}", number=number)

    given = [name(number, *seat) for number, seat in enumerate(seats, 1)]
    folded = [unicodedata.normalize("NFKC", each).casefold() for each in given]
    if len(set(folded)) == len(folded):
        return given
    # Names cannot contain a seat's mark, so this can make no new clash.
    return [
        f"{each}{MARKS[seat % len(MARKS)]}" if folded.count(folded[seat]) > 1 else each
        for seat, each in enumerate(given)
    ]
