"""Everything that a host chooses in the lobby."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from bot.computer.levels import Level
from bot.game import BadRules, Rules
from bot.game.rules import CHOICES as RULE_CHOICES
from bot.game.rules import allowed as allowed_rule

_TABLE_CHOICES: Mapping[str, Sequence[object]] = {
    "clock": (30, 60, 120, None),
    "level": tuple(Level),
    "hints": (False, True),
}
CHOICES = {**RULE_CHOICES, **_TABLE_CHOICES}

_SHORTHANDS = {"3": "players", "4": "players", "30": "cap", "50": "cap", "100": "cap"}
_SYNONYMS = {"null": "none", "on": "true", "yes": "true", "off": "false", "no": "false"}


@dataclass(frozen=True, slots=True)
class Options:
    rules: Rules = Rules()  # noqa: RUF009 - frozen
    clock: int | None = 60
    level: Level = Level.NORMAL
    hints: bool = False

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "Options":
        """The reverse of `values`. Raises `BadRules`."""
        rules = Rules.of({key: values[key] for key in values if key not in _TABLE_CHOICES})
        own = {key: values[key] for key in values if key in _TABLE_CHOICES}
        for option, value in own.items():
            if value not in _TABLE_CHOICES[option]:
                raise BadRules("value", option, f"{option} must be {allowed(option)}")
        own["level"] = Level(own.get("level", Level.NORMAL))
        return cls(rules, **own)

    def values(self) -> dict[str, Any]:
        return asdict(self.rules) | {key: getattr(self, key) for key in _TABLE_CHOICES}

    def amended(self, typed: Mapping[str, str]) -> "Options":
        """With some options changed, as typed: `{"cap": "50"}`. Raises `BadRules`."""
        changes = {option: _value(option, text) for option, text in typed.items()}
        values = self.values() | changes
        # A choice left over from before gives way to one made now.
        if changes.get("players") == 3 and "scoring" not in changes:
            values["scoring"] = "regular"
        if values["cap"] is None and values["deals"] is None and "cap" not in changes:
            values["cap"] = Rules().cap
        return Options.of(values)


def parse_options(text: str) -> dict[str, str]:
    """Options as typed in `/new players=3 cap 50` or just `/new 3 50`, for `Options.amended`."""
    typed = {}
    words = iter(re.findall(r"[^\s=:,]+", unicodedata.normalize("NFKC", text).lower()))
    for word in words:
        if word in _SHORTHANDS:
            typed[_SHORTHANDS[word]] = word
        else:
            typed[word.replace("-", "_")] = next(words, "")
    return typed


def spell(value: object) -> str:
    """An option's value as it is typed."""
    return str(value).lower()


def allowed(option: str) -> str:
    if option in RULE_CHOICES:
        return allowed_rule(option)
    return " / ".join(map(spell, CHOICES[option]))


def _value(option: str, text: str) -> object:
    if option not in CHOICES:
        raise BadRules("option", option, f"unknown option {option[:40]!r}")
    text = text.strip().lower().replace("-", "_")
    text = _SYNONYMS.get(text, text)
    by_spelling = {spell(choice): choice for choice in CHOICES[option]}
    if text == "false" and "none" in by_spelling:
        return None
    if text not in by_spelling:
        raise BadRules("value", option, f"{option} must be {allowed(option)}")
    return by_spelling[text]
