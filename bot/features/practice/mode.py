"""What sets a practice table apart."""

from dataclasses import dataclass

from bot.languages import Language, phrase
from bot.tables.mode import Mode
from bot.tables.problems import Refusal


class PracticeProblem(Refusal):
    PRACTICE_RUNNING = phrase(
        "You already have a practice table. /hand shows it, and /end closes it."
    )


@dataclass(frozen=True, slots=True)
class Practice(Mode):
    name = "practice"
    alone = True
    forbids = {}

    def title(self, opened_at: float, say: Language) -> str:
        return say("Practice")
