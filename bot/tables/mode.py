"""What a table does differently from an ordinary match between friends."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar

from bot.game import Deal, Rules
from bot.languages import Language, phrase
from bot.tables.problems import Problem, Refusal, Refused


class Ability(Enum):
    """Something that a person may be able to do at a table. `abilities` says when."""

    __hash__ = object.__hash__  # Enum's own is written in Python, and every panel asks for each.

    MOVE = auto()
    PASS_UNTIL_LEAD = auto()
    HINT = auto()
    UNDO = auto()
    COUNTER = auto()
    AUTOPILOT = auto()
    PAUSE = auto()
    RESUME = auto()
    NEXT_DEAL = auto()
    KEEP = auto()
    MANAGE = auto()
    """Say who sits at it, or end it."""
    REMATCH = auto()


@dataclass(frozen=True, slots=True)
class Mode:
    """A feature makes a subclass. Its `name` and its fields are stored with the table."""

    name: ClassVar[str] = "play"
    alone: ClassVar[bool] = False
    """It is one person's, with no chat and no clock, and waits for them after each result."""
    one_deal: ClassVar[bool] = False
    """It plays out given cards, and is not a match that anyone set up."""
    counted: ClassVar[bool] = True
    """Its deals are in its players' figures and history."""
    forbids: ClassVar[Mapping[Ability, Refusal]] = {Ability.UNDO: Problem.UNDO_IN_PRACTICE}
    when_paused: ClassVar[Refusal] = Problem.PAUSED
    on_leaving: ClassVar[str] = phrase(
        "You have left, and the computer plays your cards. The points that it scores still "
        "count as yours."
    )

    @property
    def parent_id(self) -> int | None:
        """The contest that it is part of, which is in charge of it and waits for it to end."""
        return None

    @property
    def wrapping_up(self) -> bool:
        """Whether its time is up, so that computers finish this deal and it is the last."""
        return False

    @property
    def first_move(self) -> int:
        """The position in the deal at which the table took it up."""
        return 0

    def title(self, opened_at: float, say: Language) -> str:
        """What its panels call it, if not by its chat's name."""
        return ""

    def script(self, rules: Rules) -> tuple[Deal, ...]:
        """The finished deals that it plays again move for move, if it does."""
        return ()

    def require_replayable(self, opened_at: float, now: float) -> None:
        """Refuse if its finished deals may not be played again."""

    def allows(self, ability: Ability) -> bool:
        return ability not in self.forbids

    def require(self, ability: Ability) -> None:
        if ability in self.forbids:
            raise Refused(self.forbids[ability])
