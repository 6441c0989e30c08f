"""A floor under each level's net a deal.

The shuffles are seeded, so a result never varies. Each floor is about three standard errors below
the strength in `docs/computer.md`, so that a change which is merely different still passes.
"""

import pytest

from bot.computer import search
from bot.computer.arena import PLAYERS, Contest, summarise
from bot.game import Rules


def net(player, shuffles):
    return summarise(list(Contest(player, "greedy", Rules(), seed=0).rounds(shuffles))).net


@pytest.mark.parametrize(
    ("level", "shuffles", "floor"), [("easy", 40, -0.5), ("normal", 100, 2), ("hard", 10, 1)]
)
def test_each_level_keeps_its_strength_against_greedy(level, shuffles, floor):
    assert net(level, shuffles) > floor


def test_the_evaluator_plays_well_without_any_search(monkeypatch):
    """Whole searches are too slow for more than a rough floor, so this holds their core."""

    def favourite(view):
        moves = view.legal()
        return moves[search.impressions(view, moves).argmax()]

    monkeypatch.setitem(PLAYERS, "evaluator", favourite)
    assert net("evaluator", 60) > 3
