import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.languages import Language
from bot.screens.names import LONGEST, names, sanitise
from bot.tables.seat import Control
from bot.tables.views import Player

AWKWARD = {
    "@everyone": "＠everyone",
    "<b>&_*": "<b>&_*",
    "[x](y)": "[x](y)",
    "<@1000> ||a||": "<＠1000> ||a||",
    "evil.com/x": "evil․com∕x",
    "\u202eAnn\u200f": "Ann",
    "\x1b[2JAnn\nBo": "[2JAnn Bo",
    "😀" * 200: "😀" * 8 + "…",
    "Ann 👩\u200d💻": "Ann 👩\u200d💻",
    "\u3164": "Player",
    "": ("Player", "user"),  # Discord falls back on the account's name.
}


@pytest.mark.parametrize("start", range(0, len(AWKWARD), 4))
async def test_awkward_names_stay_plain_text_and_ping_nobody(rig, start):
    raw = list(AWKWARD)[start : start + 4]
    chat, users = await rig.match(*raw)
    for line, name in zip(rig.board(chat).text.splitlines()[1:], raw, strict=False):
        assert line[2:].startswith(AWKWARD[name])
    assert not any(m.pinged for place in (chat, *users) for m in rig.messages(place))


@given(st.text())
def test_any_name_becomes_one_short_harmless_line(raw):
    name = sanitise(raw)
    assert len(name.encode("utf-16-le")) <= 2 * LONGEST
    assert not {unicodedata.category(char) for char in name} & {"Cc", "Cf", "Zl", "Zp"}
    assert "@" not in name


SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
JOINED = ["👩🏽\u200d💻", "❤️\u200d🔥", "👨\u200d👩\u200d👧", "🏳️\u200d🌈", "🇭🇰", "👍🏽", SCOTLAND]


@pytest.mark.parametrize("name", [*JOINED, "علی\u200cرضا", "ශ්\u200dරී", "မြို့", "น้ำผึ้ง"])
def test_what_joins_an_emoji_or_spells_a_word_is_kept(name):
    assert sanitise(name) == name


@pytest.mark.parametrize("grapheme", [*JOINED, "ผึ้"])
def test_a_long_name_is_cut_between_graphemes(grapheme):
    for letters in range(1, LONGEST):
        name = sanitise("a" * letters + grapheme * 9)
        assert name.replace(grapheme, "") == "a" * letters + "…"


@pytest.mark.parametrize("raw", ["A\u200dnn", "Ann\u200d", "\u200cAnn", "Ann\U000e0067\U000e007f"])
def test_any_other_invisible_character_goes(raw):
    assert sanitise(raw) == "Ann"


def test_accents_are_not_piled_up():
    assert sanitise("x" + "\u0301" * 9) == "x\u0301\u0301"


def test_an_invisible_character_does_not_tell_namesakes_apart():
    first, second = names([Player("علی\u200cرضا"), Player("علیرضا")], Language.ENGLISH)
    assert (first[-1], second[-1]) == ("🟥", "🟦")


def test_players_with_one_name_can_be_told_apart():
    players = [Player("Ann"), Player("ANN"), Player("Tiger Bot"), Player(None, Control.COMPUTER)]
    assert names(players, Language.ENGLISH) == ["Ann🟥", "ANN🟦", "Tiger Bot🟩", "Tiger Bot🟨"]


def test_a_right_to_left_name_does_not_reorder_its_line():
    assert names([Player("שרה")], Language.ENGLISH) == ["\u2068שרה\u2069"]
