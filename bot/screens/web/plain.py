"""Cards, buttons and screens as plain data."""

import base64
from collections.abc import Callable, Iterable
from typing import Any

from bot.game import Card
from bot.platform.screen import Button, Screen, draw

Json = dict[str, Any]


def codes(cards: Iterable[Card]) -> list[str]:
    return [repr(card) for card in cards]


def button(one: Button) -> Json:
    return {"label": one.label, "data": one.data, "style": one.style.name.lower()}


def screen(shown: Screen, offered: Callable[[str], bool]) -> Json:
    """With only the buttons whose data is `offered`."""
    rows = ([button(each) for each in row if offered(each.data)] for row in shown.rows)
    png = shown.picture and base64.b64encode(draw(shown.picture)).decode()
    return {
        "title": shown.title,
        "text": shown.body,
        "rows": list(filter(None, rows)),
        "picture": png and f"data:image/png;base64,{png}",
        "file": shown.file and {"name": shown.file.name, "text": shown.file.content.decode()},
    }
