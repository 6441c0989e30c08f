"""Each level's choice of move."""

from bot.computer.levels import Level
from bot.computer.planner import ranked
from bot.computer.styles import beginner
from bot.game import Move, SeatView


def choose(level: Level, view: SeatView) -> Move:
    """A legal move for the seat on turn, the same each time for the same view."""
    moves = view.legal()
    if len(moves) == 1:
        return moves[0]
    if level is Level.EASY:
        return beginner(view)
    if level is Level.NORMAL:
        return ranked(view)[0]
    from bot.computer.hard.search import search  # loads numpy

    return search(view).move
