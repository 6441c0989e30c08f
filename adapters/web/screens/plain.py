"""Cards, buttons and screens as plain data."""

import base64
from collections.abc import Callable, Iterable
from typing import Any

from adapters.web.screens.advice import reworded
from bot.game import Card
from bot.languages import Language
from bot.platform.screen import Button, Screen, draw
from bot.screens.option_pages import OptionTap
from bot.screens.taps import Tap, Verb

Json = dict[str, Any]


def codes(cards: Iterable[Card]) -> list[str]:
    return [repr(card) for card in cards]


def button(one: Button) -> Json:
    style = one.style.name.lower()
    return {"label": one.label, "data": one.data, "style": style, "series": _series(one.data)}


def _series(data: str) -> str:
    """The option or setting that a button steps through, if it does."""
    tap = Tap.read(data)
    if tap and tap.verb is Verb.SETTINGS:
        return tap.value.partition("-")[0]
    if tap and tap.verb is Verb.OPTION:
        changes, page, _ = OptionTap.read(tap.value)
        if changes and page != "preset":
            return f"{page or 'lobby'} {next(iter(changes))}"
    return ""


def screen(shown: Screen, offered: Callable[[str], bool], say: Language) -> Json:
    """With only the buttons whose data is `offered`."""
    rows = ([button(each) for each in row if offered(each.data)] for row in shown.rows)
    png = shown.picture and base64.b64encode(draw(shown.picture)).decode()
    return {
        "title": shown.title,
        "text": reworded(shown.body, say),
        "rows": list(filter(None, rows)),
        "picture": png and f"data:image/png;base64,{png}",
        "file": shown.file and {"name": shown.file.name, "text": shown.file.content.decode()},
    }
