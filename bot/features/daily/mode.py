"""What sets a try at the daily deal apart."""

from dataclasses import dataclass
from datetime import UTC, datetime

from babel.dates import format_skeleton

from bot.languages import Language, phrase
from bot.screens.formatting import DOT
from bot.tables.contest import Contest
from bot.tables.durations import DAY
from bot.tables.mode import Ability, Mode
from bot.tables.problems import Problem, Refusal, Refused
from bot.tables.table import Table


class DailyProblem(Refusal):
    NOT_YET = phrase("You can try this again once today's deal has closed.")
    NOT_IN_DAILY = phrase("The daily deal has no hints, autopilot, undo or second try.")


@dataclass(frozen=True, slots=True)
class DailyTry(Mode):
    name = "daily"
    alone = one_deal = True
    forbids = {
        **dict.fromkeys((Ability.HINT, Ability.UNDO, Ability.AUTOPILOT), DailyProblem.NOT_IN_DAILY),
        Ability.REMATCH: Problem.OLD_BUTTON,
    }

    def title(self, opened_at: float, say: Language) -> str:
        return daily_name(opened_at, say)

    def require_replayable(self, opened_at: float, now: float) -> None:
        if opened_at // DAY == now // DAY:
            raise Refused(DailyProblem.NOT_YET)


def is_try(contest: Contest) -> bool:
    return isinstance(contest, Table) and isinstance(contest.mode, DailyTry)


def daily_name(moment: float, say: Language) -> str:
    """With its date, since one begun before midnight may stand beside the next."""
    date = format_skeleton("MMMd", datetime.fromtimestamp(moment, UTC), locale=say.value)
    return say("📅 Daily deal") + DOT + date
