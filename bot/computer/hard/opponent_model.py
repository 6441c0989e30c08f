"""Model the other seats from the plays that they chose.

Most players shed low cards when they can, so a guess in which someone overlooked a lower play is
less likely. How much less depends on the player: a *greedy* one nearly always plays its lowest,
while a *planner* often keeps cards for a combination. Each seat may be either, until its own plays
tell them apart.
"""

import numpy as np

from bot.computer.hard.numbering import Array, sets_in
from bot.computer.hard.past_turns import PastTurn, past_turns
from bot.computer.masks import mask_of
from bot.game import SeatView

GREEDY_SHARE = 0.5
"""Of players, before they have shown anything."""
GREEDY = (0.95, 0.02)
PLANNER = (0.55, 0.25)
"""The chance of a given play when it is the lowest, and when it is not."""
KEPT_LONE = 0.5
"""The chance that a planner has a use for a lower play which would have split no set."""


class OpponentModel:
    """Its methods take `hands[seat, guess]`."""

    def __init__(self, view: SeatView) -> None:
        self._turns = [
            turn
            for turn in list(past_turns(view.public))[view.public.opens_with_4d :]
            if turn.seat != view.seat and turn.move and not turn.highest
            if not turn.top or len(turn.top) < 5
        ]

    def likelihood(self, hands: Array) -> Array:
        """For each guess, the chance that the others would have played as they did."""
        chance: Array = np.add(*self._by_style(hands)).prod(axis=0)
        return chance

    def greedy_chance(self, hands: Array) -> Array:
        """For each seat and guess, the chance that the player is a greedy one."""
        greedy, planner = self._by_style(hands)
        chance: Array = greedy / (greedy + planner)
        return chance

    def _by_style(self, hands: Array) -> tuple[Array, Array]:
        greedy, planner = np.full(hands.shape, GREEDY_SHARE), np.full(hands.shape, 1 - GREEDY_SHARE)
        for turn in self._turns:
            lower, lone = _overlooked(turn, hands[turn.seat] | turn.since)
            greedy[turn.seat] *= np.where(lower, GREEDY[1], GREEDY[0])
            planner[turn.seat] *= np.where(lower, PLANNER[1] * KEPT_LONE**lone, PLANNER[0])
        return greedy, planner


def _overlooked(turn: PastTurn, held: Array) -> tuple[Array, Array]:
    """Whether each hand had a lower play, and how many of those were whole sets."""
    played = mask_of(turn.move)
    between = (played & -played) - 1 & -1 << mask_of(turn.top).bit_length()
    size = len(turn.top) if turn.top else 1
    lower = sets_in(held & between, size)
    return lower != 0, np.bitwise_count(lower & ~sets_in(held, size + 1))
