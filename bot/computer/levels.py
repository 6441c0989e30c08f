"""The computer players on offer."""

from enum import StrEnum

from bot.computer.planner import ranked
from bot.game import Move, SeatView


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def choose(level: Level, view: SeatView) -> Move:
    """A legal move for the seat on turn, the same each time for the same view."""
    return ranked(view)[0]
