"""Everything that a host chooses in the lobby. `option_specs` says how each option is shown."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from bot.computer.levels import Level
from bot.game import Rules
from bot.game.presets import DEFAULT_PRESET, PRESETS, SET_BY_PRESETS
from bot.game.rules import CHOICES as RULE_CHOICES
from bot.game.rules import bad_value, field_choices, spell, unknown_option
from bot.tables.option_specs import SPECS, OptionSpec

__all__ = ["CHOICES", "Options", "parse_options", "spell"]

_DEALS_WITHOUT_CAP = 10
_SYNONYMS = {"null": "none", "on": "true", "yes": "true", "off": "false", "no": "false"}


@dataclass(frozen=True, slots=True)
class Options:
    rules: Rules = Rules()  # noqa: RUF009 - frozen
    clock: Annotated[int | None, 30, 60, 120, None] = 60
    level: Annotated[Level, *Level] = Level.NORMAL
    hints: bool = False
    preset: Annotated[str, *PRESETS] = DEFAULT_PRESET
    """The one that `rules` began as. The match counts under it, however they were amended."""

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "Options":
        """The reverse of `values`. Raises `BadRules`."""
        rules = Rules.of({key: values[key] for key in values if key not in _OWN_CHOICES})
        own = {}
        for option, choices in _OWN_CHOICES.items():
            if option in values:
                if values[option] not in choices:
                    raise bad_value(option, choices)
                own[option] = choices[choices.index(values[option])]  # "easy" becomes a Level
        return cls(rules, **own)

    def values(self) -> dict[str, Any]:
        rules = {option: getattr(self.rules, option) for option in RULE_CHOICES}
        return rules | {option: getattr(self, option) for option in _OWN_CHOICES}

    def amended(self, typed: Mapping[str, str]) -> "Options":
        """With some options changed, as typed: `{"cap": "50"}`. Raises `BadRules`."""
        changes = {option: _value(option, text) for option, text in typed.items()}
        values = self.values() | changes
        if "preset" in changes:
            rules = Rules.of({"preset": changes["preset"], "players": values["players"]})
            values |= {option: getattr(rules, option) for option in SET_BY_PRESETS - changes.keys()}
        # A choice left over from before gives way to one made now.
        if changes.get("players") == 3 and "scoring" not in changes:
            values["scoring"] = "regular"
        if values["cap"] is None and values["deals"] is None and "cap" not in changes:
            values["cap"] = Rules().cap
        return Options.of(values)

    def next_choice(self, option: str) -> dict[str, str]:
        """What a tap on an option's button changes, as typed."""
        cycle, value = SPECS[option].lobby_values or CHOICES[option], self.values()[option]
        following = cycle[(cycle.index(value) + 1) % len(cycle) if value in cycle else 0]
        if option == "cap" and following is None and self.rules.deals is None:
            return {"cap": "none", "deals": spell(_DEALS_WITHOUT_CAP)}
        return {option: spell(following)}

    def in_effect(self) -> list[tuple[str, OptionSpec, Any]]:
        """The name, spec and value of each option that has an effect."""
        values = self.values()
        return [
            (option, spec, values[option])
            for option, spec in SPECS.items()
            if spec.needs is None or values[spec.needs] is not None
        ]


_OWN_CHOICES = field_choices(Options)
CHOICES = RULE_CHOICES | _OWN_CHOICES
"""Every option's values."""

_SHORTHANDS = {
    spell(value): option
    for option, choices in CHOICES.items()
    for value in choices
    if SPECS[option].shorthand and value is not None
}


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


def _value(option: str, text: str) -> object:
    if option not in CHOICES:
        raise unknown_option(option)
    text = text.strip().lower().replace("-", "_")
    text = _SYNONYMS.get(text, text)
    by_spelling = {spell(choice).lower(): choice for choice in CHOICES[option]}
    if text == "false" and "none" in by_spelling:
        text = "none"
    if text not in by_spelling:
        raise bad_value(option, CHOICES[option])
    return by_spelling[text]
