"""What sets a tournament's table apart. It has no host and no board."""

from dataclasses import dataclass

from bot.features.tournament.problems import TournamentProblem
from bot.languages import Language, phrase
from bot.tables.mode import Ability, Mode

_ORGANISERS = (Ability.PAUSE, Ability.RESUME, Ability.MANAGE, Ability.REMATCH)


@dataclass(frozen=True, slots=True)
class InRound(Mode):
    name = "round"
    forbids = {**Mode.forbids, **dict.fromkeys(_ORGANISERS, TournamentProblem.ORGANISER_ONLY)}
    when_paused = TournamentProblem.TOURNAMENT_PAUSED
    on_leaving = phrase(
        "You have dropped out, and keep the points that you earned. The computer finishes any "
        "round that you are in."
    )

    tournament_id: int
    number: int
    final: bool = False
    out_of_time: bool = False
    table: int = 1
    """Its number within the round."""

    @property
    def parent_id(self) -> int:
        return self.tournament_id

    @property
    def wrapping_up(self) -> bool:
        return self.out_of_time

    def title(self, opened_at: float, say: Language) -> str:
        if self.final:
            return "🏆 " + say("The final")
        return say("🏆 Round {number}, table {nth}", number=self.number, nth=self.table)
