"""A walk through the screens in each language. `pytest -s` on this file prints what was shown."""

import re

import pytest

from bot.languages import Language
from bot.service import dealing
from tests.support.hands import HANDS

LOCALES = {Language.ENGLISH: "en", Language.SIMPLIFIED: "zh-CN", Language.TRADITIONAL: "zh-TW"}
# What a Chinese screen may hold in Latin letters, besides commands, codes and card ranks.
KEPT_IN_ENGLISH = {"Last", "card", "English", "Discord", "Telegram", "chudadi", "analyse"}
KEPT_IN_ENGLISH |= {"Pusoy", "Dos", "Capsa"}


@pytest.mark.parametrize(
    ("say", "preset"),
    [
        *((say, "tiantian") for say in Language),
        *zip(Language, ("hong_kong", "mainland", "taiwan"), strict=True),
    ],
)
@pytest.mark.slow
async def test_a_walk_shows_nothing_untranslated_or_unfilled(telegram, monkeypatch, say, preset):
    rig, shown = telegram, {}
    if preset in ("hong_kong", "mainland"):  # The first to sit down is to open.
        monkeypatch.setattr(dealing, "shuffled_hands", lambda *_: HANDS[::-1])

    def record(message):
        keys = " ".join(f"[{key.label}]" for key in message.keys)
        # One of each kind of screen is enough to read.
        kind = (
            re.sub(r"[♦♣♥♠]\ufe0f\w+|[\d\s+−◀]|甲|乙", "", message.text.partition("\n")[0]),
            len(keys) // 60,
        )
        shown.setdefault(kind, f"{message.text}\n{keys}".strip())

    async def tap(user, where, phrase):
        shown[phrase] = await rig.press(user, rig.newest(where, say(phrase)), say(phrase))

    rig.world.watchers.append(record)
    ann, bo = (rig.person(name, LOCALES[say]) for name in "甲乙")
    chat = rig.group("牌友")
    await rig.command(ann, None, "start")
    await tap(ann, ann, "Commands")
    before_table = len(shown)
    await rig.command(ann, chat, "new", preset=preset, deals="1", hints="on")
    await tap(bo, chat, "Join")
    await rig.command(ann, chat, "invite")
    await tap(ann, chat, "Deal")
    for text in ("5c", "A2345", "p", "45678", "?"):
        shown[text] = await rig.say(ann, text)
    for phrase in ("Hint", "Pick cards", "Back"):
        await tap(ann, ann, phrase)
    await rig.wait(45)
    for name in ("pause", "pause", "end", "rules", "settings", "language", "leave", "join"):
        await rig.command(bo, None if name != "join" else chat, name)
    await rig.command(ann, chat, "kick")
    await rig.command(ann, None, "hand")
    await rig.play_on([ann, bo])
    await tap(ann, ann, "Review")
    for name in ("scores", "top", "stats", "history"):
        await rig.command(ann, chat, name)
    await rig.press(ann, rig.newest(chat), rig.newest(chat).keys[0])
    await rig.press(ann, rig.newest(ann), rig.newest(ann).keys[0])
    await rig.command(ann, None, "forget")
    await tap(ann, ann, "Forget me")

    transcript = "\n\n".join(dict.fromkeys(filter(None, shown.values())))
    print(transcript)
    assert len(shown) > 30
    assert not re.search(r"[{}]|None", transcript)
    # The help that came before there was a table rightly teaches the default game.
    at_table = "\n".join(list(shown.values())[before_table:])
    opens_with_4d = re.search("(with|includes?|holder of|有|带上|包括) ♦️?4", at_table)
    assert bool(opens_with_4d) == (preset == "tiantian")
    if say is not Language.ENGLISH:
        prose = re.sub(r"https://\S+", "", transcript)
        words = set(re.findall(r"(?<![/\w])[A-Za-z][a-z]{2,}", prose, re.ASCII))
        assert words <= KEPT_IN_ENGLISH
