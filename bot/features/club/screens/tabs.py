"""What the standings' and the history's buttons ask for, and the tabs that switch it."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from bot.features.club.areas import Area, Areas, Presets
from bot.features.club.seasons import Season
from bot.features.club.standings import Period
from bot.languages import Language, phrase
from bot.platform.screen import Button, Row, Style, in_rows
from bot.screens import formatting
from bot.screens.taps import Tap, Verb
from bot.tables.option_specs import PRESET_NAMES
from bot.tables.options import read_preset

CHAMPIONS = "champions"
POST = "post"
OWN_COPY = "own"

_SEASON = re.compile(r"\b(?:s|(?=\d{4}-))(2\d{3})-?(0[1-9]|1[0-2])\b", re.ASCII)
_AREA_NAMES = {
    Area.CHAT: phrase("This chat"),
    Area.CHANNEL: phrase("Channel and threads"),
    Area.SERVER: phrase("Whole server"),
}


class Query(NamedTuple):
    """Words in any order, as typed or tapped."""

    preset: str | None = None
    area: Area | None = None
    period: Period | Season | None = None
    number: int | None = None
    """A page, or whose figures they are."""
    flags: frozenset[str] = frozenset()

    @classmethod
    def read(cls, text: str) -> "Query":
        """Raises `BadRules` if the words left over name no preset."""
        query, name, text = cls(), [], text.lower()
        if season := _SEASON.search(text):
            query = cls(period=Season(int(season[1]), int(season[2])))
        for word in _SEASON.sub(" ", text).replace("-", " ").split():
            if word in list(Period):
                query = query._replace(period=Period(word))
            elif word in (*Area, "forum"):
                query = query._replace(area=Area.SERVER if word == "forum" else Area(word))
            elif word in (CHAMPIONS, POST, OWN_COPY):
                query = query._replace(flags=query.flags | {word})
            elif re.fullmatch("[0-9]{1,9}", word):
                query = query._replace(number=int(word))
            else:
                name.append(word)
        return query._replace(preset=read_preset(" ".join(name))) if name else query

    def tap(self, verb: Verb, first: object = None) -> Tap:
        """No two buttons may be the same, so each puts `first` the word that it stands for."""
        parts = (first, self.period, self.preset, self.area, *sorted(self.flags), self.number)
        words = (
            f"s{part.year}{part.month:02}" if isinstance(part, Season) else str(part)
            for part in parts
            if part is not None
        )
        return Tap(verb, value="-".join(dict.fromkeys(words)))


def tab(tap: Tap, label: str, *, chosen: bool) -> Button:
    return tap.button(f"✓ {label}", Style.CHOSEN) if chosen else tap.button(label)


def preset_tabs(presets: Presets, verb: Verb, query: Query, say: Language) -> tuple[Row, ...]:
    labels = {each: say(PRESET_NAMES[each]) for each in presets.played if presets.has_others}
    tabs = _tabs("preset", labels, presets.shown, verb, query)
    return in_rows(tabs, 2 if len(tabs) == 4 else 3)


def area_tabs(areas: Areas | None, verb: Verb, query: Query, say: Language) -> Row:
    if areas is None or len(areas.offered) == 1:
        return ()
    labels = {each: _area_name(areas, each, say) for each in areas.offered}
    return _tabs("area", labels, areas.shown, verb, query)


def _tabs(part: str, labels: Mapping[Any, str], shown: object, verb: Verb, query: Query) -> Row:
    """One for each value that a part of the query can be switched to."""
    return tuple(
        tab(query._replace(**{part: each}).tap(verb, each), label, chosen=each == shown)
        for each, label in labels.items()
    )


def titled(title: str, areas: Areas | None, presets: Presets | None, say: Language) -> str:
    """With the area and the preset, wherever there is a choice of them."""
    parts = [title]
    if areas and len(areas.offered) > 1:
        parts.append(_area_name(areas, areas.shown, say))
    if presets and presets.has_others:
        parts.append(say(PRESET_NAMES[presets.shown]))
    return formatting.DOT.join(parts)


def _area_name(areas: Areas, area: Area, say: Language) -> str:
    if area is Area.SERVER and areas.chat.platform == "telegram":
        return say("All topics")
    return say(_AREA_NAMES[area])
