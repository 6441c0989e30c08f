"""A floor under each level's net a deal.

The shuffles are seeded, so a result never varies. Each floor is about three standard errors below
the strength in `docs/computer.md`, so that a change which is merely different still passes.
"""

import numpy as np
import pytest

from bot.computer.arena import PLAYERS, Contest, summarise
from bot.computer.hard import search
from bot.game import Deal, Rules
from tests.computer.positions import decisions


def net(player, shuffles):
    return summarise(list(Contest(player, "greedy", Rules(), seed=0).rounds(shuffles))).net


def favourite(view):
    moves = view.legal()
    return moves[search.move_values(view, moves).argmax()]


@pytest.mark.parametrize(
    ("level", "shuffles", "floor"), [("easy", 40, -0.5), ("normal", 100, 2), ("hard", 10, 1)]
)
def test_each_level_keeps_its_strength_against_greedy(level, shuffles, floor):
    assert net(level, shuffles) > floor


def test_the_evaluator_plays_well_without_any_search(monkeypatch):
    """Whole searches are too slow for more than a rough floor, so this holds their core."""
    monkeypatch.setitem(PLAYERS, "evaluator", favourite)
    assert net("evaluator", 50) > 3


@pytest.mark.parametrize("best", [0, 1])
def test_hard_makes_the_move_that_does_best_in_its_playouts(monkeypatch, best):
    """A search that chose its worst candidate would still pass the floor, since all are good."""
    owed = {}

    def simulate(view, guesses, moves, *_):
        owed[view] = moves[best]
        return np.array([[10 * (move == moves[best])] * guesses.size for move in moves])

    monkeypatch.setattr(search, "simulate", simulate)
    chosen = {view: PLAYERS["hard"](view) for view in map(Deal.on_turn, decisions(Rules(), 0))}
    assert owed
    assert {view: chosen[view] for view in owed} == owed
