"""Players' names, made harmless and told apart."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

import regex

from bot.languages import Language, phrase
from bot.screens.pictures.lettering import drawable
from bot.tables.seat import Control
from bot.tables.views import Player, TableView

MARKS = ("🟥", "🟦", "🟩", "🟨")
"""Each seat's colour, the same in text and pictures."""

COMPUTERS = (phrase("Fox Bot"), phrase("Owl Bot"), phrase("Frog Bot"), phrase("Tiger Bot"))
"""By seat, so that each has its own colour."""

LONGEST = 18
"""In UTF-16 units, which is how Telegram measures a caption."""

# Chat apps find mentions, commands, tags and links in plain text, so those marks give way to
# look-alikes. A name may not pose as cards or as another seat, either.
_LOOK_ALIKES = str.maketrans("@/#$·◀♠♥♦♣🟥🟦🟩🟨", "＠∕＃＄∙‹♤♡♢♧□□□□")
_DOT_IN_LINK = re.compile(r"\.(?=\w)")
_BLANKS = re.compile(r"[\s\u115f\u1160\u2800\u3164\uffa0]")
_JOINED = (
    r"\p{Extended_Pictographic}[\p{Emoji_Modifier}\ufe0f]?\u200d(?=\p{Extended_Pictographic})",
    r"\U0001f3f4\U000e0067\U000e0062[\U000e0061-\U000e007a]{3}\U000e007f",  # Britain's flags
    r"[\p{Script=Arabic}\p{Canonical_Combining_Class=Virama}][\u200c\u200d](?=\p{L})",
)
"""Where an invisible character is part of an emoji, or of a word's spelling."""
_INVISIBLE = regex.compile(rf"({'|'.join(_JOINED)})|[\p{{Cc}}\p{{Cf}}\p{{Cs}}\p{{Co}}]")
_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# Accents are piled up to spill over other lines, but a Burmese syllable needs its four marks.
_PILED_MARKS = regex.compile(r"([\p{M}&&\p{Script=Inherited}]{2}|\p{M}{4})\p{M}+", regex.V1)


def sanitise(raw: str) -> str:
    """One short line with no controls, direction marks, pings or links. It may be empty."""
    text = _BLANKS.sub(" ", unicodedata.normalize("NFC", raw[:200])).translate(_LOOK_ALIKES)
    text = _PILED_MARKS.sub(r"\1", _INVISIBLE.sub(r"\1", text))
    text = _DOT_IN_LINK.sub("․", " ".join(text.split()))
    if all(unicodedata.category(char)[0] in "MZ" for char in text):
        return ""
    if _units(text) <= LONGEST:
        return text
    beginnings = accumulate(regex.findall(r"\X", text), initial="")
    kept = max((each for each in beginnings if _units(each) < LONGEST), key=len)
    return kept.rstrip(" \u200c\u200d") + "…"


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def shown(name: str) -> str:
    """A right-to-left name is fenced in, or it would reorder the numbers that follow it."""
    mirrored = any(unicodedata.bidirectional(char) in ("R", "AL") for char in name)
    return f"\u2068{name}\u2069" if mirrored else name


def pictured(who: Sequence[str], say: Language) -> tuple[str, ...]:
    """For a picture: each name if it can be drawn and told from the rest, or else its number."""
    return _pictured(tuple(who), say)


@lru_cache(maxsize=1024)
def _pictured(who: tuple[str, ...], say: Language) -> tuple[str, ...]:
    drawn = [drawable(name) for name in who]

    def is_clear(name: str, letters: str) -> bool:
        lost_its_emoji = letters != name.rstrip("".join(MARKS))
        return bool(letters) and not (lost_its_emoji and drawn.count(letters) > 1)

    return tuple(
        name if is_clear(name, drawn[at]) else say("Player {number}", number=at + 1)
        for at, name in enumerate(who)
    )


def names(players: Sequence[Player], say: Language) -> list[str]:
    """A different name for each seat."""
    seats = tuple([(player.name, player.control is Control.COMPUTER) for player in players])
    return list(_distinct_names(seats, say))


@lru_cache(maxsize=1024)
def _distinct_names(seats: tuple[tuple[str | None, bool], ...], say: Language) -> list[str]:
    def name(number: int, own: str | None, computer: bool) -> str:
        if computer:
            return say(COMPUTERS[(number - 1) % len(COMPUTERS)])
        if own is None:
            return say("Former player")
        return shown(own) or say("Player {number}", number=number)

    given = [name(number, *seat) for number, seat in enumerate(seats, 1)]
    folded = [_UNSEEN.sub("", unicodedata.normalize("NFKC", each).casefold()) for each in given]
    if len(set(folded)) == len(folded):
        return given
    # Names cannot contain a seat's mark, so this can make no new clash.
    return [
        f"{each}{MARKS[seat % len(MARKS)]}" if folded.count(folded[seat]) > 1 else each
        for seat, each in enumerate(given)
    ]


# Nobody may pass for a numbered namesake by writing the number themselves.
_NUMBERS = regex.compile(r"(\(\d+\))+$")


def look(name: str) -> str:
    """The same for two names that a reader would take for one.

    >>> look("Sam") == look("ＳＡＭ") == look("Sam (2)")
    True
    """
    folded = unicodedata.normalize("NFKC", name).casefold()
    return _NUMBERS.sub("", "".join(c for c in folded if unicodedata.category(c)[0] not in "CZ"))


def table_name(view: TableView, say: Language) -> str:
    """What its mode or its chat is called or, for someone who is not told that, whose it is."""
    title = view.mode.title(view.opened_at, say) or view.title
    if title or not view.players:
        return title
    # The first seat never changes hands, as the host's role may.
    return say("{name}'s table", name=names(view.players, say)[0])
