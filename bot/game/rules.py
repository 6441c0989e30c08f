"""The options that a match is played under."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Annotated, Any, Literal, get_args, get_origin

MOST_LISTED = 25
"""An option with more values than this has `None` and then a range of numbers."""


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
    """Raises `BadRules` for options that make no match. Each field's type lists its values."""

    players: Annotated[int, 4, 3] = 4
    first_lead: Literal["every_deal", "first_deal"] = "every_deal"
    scoring: Literal["regular", "pairwise"] = "regular"
    cap: Annotated[int | None, 30, 50, 100, None] = 30
    cap_on: Literal["penalty", "net"] = "penalty"
    deals: Annotated[int | None, None, *range(1, 101)] = None
    must_beat: bool = True
    last_card_rule: bool = True

    def __post_init__(self) -> None:
        for option, choices in CHOICES.items():
            value = getattr(self, option)
            # The type counts too, or True would pass for 1 and 30.0 for 30.
            if not any(value == choice and type(value) is type(choice) for choice in choices):
                raise bad_value(option, choices)
        if self.scoring == "pairwise" and self.players != 4:
            raise BadRules("pairwise", "scoring", "pairwise scoring needs four players")
        if self.cap is None and self.deals is None:
            raise BadRules("endless", "cap", "a match with no cap needs a number of deals")

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> "Rules":
        """Rules from options by name; those missing take their defaults."""
        for option in options:
            if option not in CHOICES:
                raise unknown_option(option)
        return cls(**options)


def field_choices(cls: type) -> dict[str, Sequence[Any]]:
    """The values of each field of a dataclass that is a `bool`, a `Literal` or `Annotated`."""
    choices: dict[str, Sequence[Any]] = {}
    for field in fields(cls):
        origin: object = get_origin(field.type)
        if field.type is bool:
            choices[field.name] = (field.default, not field.default)
        elif origin is Literal:
            choices[field.name] = get_args(field.type)
        elif origin is Annotated:
            choices[field.name] = get_args(field.type)[1:]
    return choices


CHOICES = field_choices(Rules)


def spell(value: object) -> str:
    """An option's value as it is typed."""
    return str(value).lower()


def allowed(choices: Sequence[object]) -> str:
    if len(choices) > MOST_LISTED:
        return f"{choices[1]}-{choices[-1]} / none"
    return " / ".join(map(spell, choices))


def bad_value(option: str, choices: Sequence[object]) -> BadRules:
    return BadRules("value", option, f"{option} must be {allowed(choices)}")


def unknown_option(option: str) -> BadRules:
    return BadRules("option", option, f"unknown option {option[:40]!r}")
