"""The options that a match is played under."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

CHOICES: Mapping[str, Sequence[object]] = {
    "players": (4, 3),
    "first_lead": ("every_deal", "first_deal"),
    "scoring": ("regular", "pairwise"),
    "cap": (30, 50, 100, None),
    "cap_on": ("penalty", "net"),
    "deals": (None, *range(1, 101)),
    "must_beat": (True, False),
    "last_card_rule": (True, False),
}


class BadRules(ValueError):
    """An option is unknown, has no such value, or cannot go with another."""

    def __init__(
        self, problem: Literal["option", "value", "pairwise", "endless"], option: str, message: str
    ) -> None:
        super().__init__(message)
        self.problem = problem
        self.option = option


@dataclass(frozen=True, slots=True)
class Rules:
    """Raises `BadRules` for options that make no match."""

    players: int = 4
    first_lead: Literal["every_deal", "first_deal"] = "every_deal"
    scoring: Literal["regular", "pairwise"] = "regular"
    cap: int | None = 30
    cap_on: Literal["penalty", "net"] = "penalty"
    deals: int | None = None
    must_beat: bool = True
    last_card_rule: bool = True

    def __post_init__(self) -> None:
        for option, choices in CHOICES.items():
            value = getattr(self, option)
            # The type counts too, or True would pass for 1 and 30.0 for 30.
            if not any(value == choice and type(value) is type(choice) for choice in choices):
                raise BadRules("value", option, f"{option} must be {allowed(option)}")
        if self.scoring == "pairwise" and self.players != 4:
            raise BadRules("pairwise", "scoring", "pairwise scoring needs four players")
        if self.cap is None and self.deals is None:
            raise BadRules("endless", "cap", "a match with no cap needs a number of deals")

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> "Rules":
        """Rules from options by name; those missing take their defaults."""
        for option in options:
            if option not in CHOICES:
                raise BadRules("option", option, f"unknown option {option[:40]!r}")
        return cls(**options)


def allowed(option: str) -> str:
    """An option's values, as they are written."""
    if option == "deals":
        return "1-100 / none"
    return " / ".join(str(choice).lower() for choice in CHOICES[option])
