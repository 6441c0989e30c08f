"""What sets the guide's table apart."""

from dataclasses import dataclass
from typing import TypeGuard

from bot.features.learn.deals import script_for
from bot.game import Deal, Rules
from bot.languages import Language, phrase
from bot.tables.contest import Contest
from bot.tables.mode import Ability, Mode
from bot.tables.problems import Problem, Refusal
from bot.tables.table import Table


class GuideProblem(Refusal):
    NOT_IN_GUIDE = phrase("That is for a real game. The guide goes one step at a time.")


@dataclass(frozen=True, slots=True)
class Guide(Mode):
    name = "guide"
    alone = one_deal = True
    counted = False
    forbids = {
        **dict.fromkeys(
            (Ability.UNDO, Ability.AUTOPILOT, Ability.PASS_UNTIL_LEAD, Ability.COUNTER),
            GuideProblem.NOT_IN_GUIDE,
        ),
        Ability.REMATCH: Problem.OLD_BUTTON,
    }

    def title(self, opened_at: float, say: Language) -> str:
        return say("Learn to play")

    def script(self, rules: Rules) -> tuple[Deal, ...]:
        return script_for(rules).deals


def is_guide(contest: Contest | None) -> TypeGuard[Table]:
    return isinstance(contest, Table) and isinstance(contest.mode, Guide)
