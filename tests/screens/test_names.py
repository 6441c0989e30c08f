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


def test_players_with_one_name_can_be_told_apart():
    players = [Player("Ann"), Player("ANN"), Player("Computer 4"), Player(None, Control.COMPUTER)]
    assert names(players, Language.ENGLISH) == ["Ann🟥", "ANN🟦", "Computer 4🟩", "Computer 4🟨"]


def test_a_right_to_left_name_does_not_reorder_its_line():
    assert names([Player("שרה")], Language.ENGLISH) == ["\u2068שרה\u2069"]
