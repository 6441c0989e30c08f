"""The options that a match is played under."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Annotated, Any, Literal, get_args, get_origin

from bot.game.cards import HAND_SIZE, Card, Hand, deck
from bot.game.presets import DEFAULT_PRESET, PRESETS, preset_options
from bot.game.ranking import Ranking, ranking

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

    players: Annotated[int, 4, 3, 2] = 4
    first_lead: Literal["every_deal", "first_deal"] = "every_deal"
    scoring: Literal["regular", "pairwise"] = "regular"
    cap: Annotated[int | None, 30, 50, 100, None] = 30
    cap_on: Literal["penalty", "net"] = "penalty"
    deals: Annotated[int | None, None, *range(1, 101)] = None
    must_beat: bool = True
    last_card_rule: bool = True
    ranks: Literal["3_high", "2_high"] = "3_high"
    suits: Literal["DCHS", "CDHS", "CSHD"] = "DCHS"
    straights: Literal["2_to_ace", "3_to_ace", "ace_to_ace", "ace_to_2", "hong_kong", "taiwan"] = (
        "2_to_ace"
    )
    flushes: Literal["by_suit", "by_rank", "none"] = "by_suit"
    straight_flushes: Literal["by_suit", "by_run"] = "by_suit"
    triples: bool = True
    bombs: bool = False
    pass_locks: bool = False
    multipliers: Literal["8_10_13", "10_13", "9_13", "10", "none"] = "8_10_13"
    twos: Literal["none", "each", "spade"] = "none"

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
        """Rules from options by name. Those missing come from its `preset`, or are the defaults.

        >>> Rules.of({"preset": "hong_kong", "players": 3}).lowest_card
        3D
        """
        given = dict(options)
        preset = given.pop("preset", DEFAULT_PRESET)
        if preset not in tuple(PRESETS):
            raise bad_value("preset", tuple(PRESETS))
        for option in given:
            if option not in CHOICES:
                raise unknown_option(option)
        return cls(**preset_options(preset, given.get("players", 4)) | given)

    @property
    def ranking(self) -> Ranking:
        return ranking(
            self.ranks,
            self.suits,
            self.straights,
            self.flushes,
            self.straight_flushes,
            self.triples,
            self.bombs,
        )

    @property
    def deck(self) -> Hand:
        """The cards to shuffle, in no particular order. Only `3_high` shortens it for three."""
        return deck(self.players if self.ranks == "3_high" else 4)

    @property
    def undealt(self) -> int:
        """How many of the deck nobody holds or sees: 26 with two players, and otherwise none."""
        return len(self.deck) - 2 * HAND_SIZE if self.players == 2 else 0

    @property
    def hand_size(self) -> int:
        """Apart from a card left over, which goes to the holder of the lowest."""
        return (len(self.deck) - self.undealt) // self.players

    @property
    def lowest_card(self) -> Card:
        """Of the deck. Where some cards are `undealt`, it may be one of them."""
        return self.ranking.cards[0]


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
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def allowed(choices: Sequence[object]) -> str:
    if len(choices) > MOST_LISTED:
        return f"{choices[1]}-{choices[-1]} / none"
    return " / ".join(map(spell, choices))


def bad_value(option: str, choices: Sequence[object]) -> BadRules:
    return BadRules("value", option, f"{option} must be {allowed(choices)}")


def unknown_option(option: str) -> BadRules:
    return BadRules("option", option, f"unknown option {option[:40]!r}")
