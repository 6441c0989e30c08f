"""Model the other seats from the moves that they chose.

Most players shed low cards when they can, so a guess in which someone overlooked a lower play, or
passed with an answer in hand, is less likely. How much less depends on the player's style. Each
seat may have any of them, until its own moves tell them apart.
"""

from typing import NamedTuple

import numpy as np
from numpy import bitwise_count as count

from bot.computer.hard.catalogue import Array, catalogue, sets_in
from bot.computer.hard.past_turns import PastTurn, past_turns
from bot.computer.hard.shapes import in_a_five, surely_beats_five
from bot.computer.masks import mask_of
from bot.game import SeatView
from bot.game.ranking import Ranking
from bot.game.views import PassKind


class Style(NamedTuple):
    """How common a way of playing is, and then the chance of a given move of each sort."""

    share: float
    lowest: float
    """The lowest play."""
    higher: float
    """Any other play."""
    holding_back: float
    """A pass with an answer in hand."""
    lone: float
    """A factor for each overlooked play that would have split no set."""
    short: float
    """A factor for leading a card without the longer play that it belongs to."""


SIMPLE = Style(share=0.45, lowest=0.96, higher=0.01, holding_back=0.02, lone=0.8, short=0.03)
"""Plays low whenever it can, with no plan."""
PLANNER = Style(share=0.45, lowest=0.55, higher=0.3, holding_back=0.6, lone=0.55, short=0.4)
"""Keeps cards for combinations, and high cards for later."""
ERRATIC = Style(share=0.1, lowest=0.25, higher=0.25, holding_back=0.2, lone=1, short=1)
"""Plays high, or at random, so that its moves say little about its hand."""

_LOGS = Style(*np.log([SIMPLE, PLANNER, ERRATIC]).T[..., None, None])
"""Each field has an axis for the style."""

_HIGH_CARDS = -1 << 44
"""The top two ranks, which anyone may be saving."""


class OpponentModel:
    """Its methods take `hands[seat, guess]`."""

    def __init__(self, view: SeatView) -> None:
        ranking = view.public.rules.ranking
        self._plays = catalogue(ranking)
        chosen = [
            turn
            for turn in past_turns(view.public)
            if turn.seat != view.seat and not turn.highest
            if turn.move or turn.passed is PassKind.CHOSEN
        ]
        self._passes_on_fives = [t for t in chosen if not t.move and len(t.top or ()) == 5]
        turns = [turn for turn in chosen if len(turn.top or ()) < 5]
        self._seats = np.array([turn.seat for turn in turns], int)
        self._by_seat = (self._seats == np.arange(len(view.public.counts))[:, None]).astype(float)

        def column(values: list[int]) -> Array:
            return np.array(values, np.int64)[:, None]

        self._since = column([turn.since for turn in turns])
        self._played = column([mask_of(turn.move, ranking) for turn in turns])
        self._size = column([len(turn.top) if turn.top else 1 for turn in turns])
        self._skipped = column([_skipped(turn, ranking) for turn in turns])
        self._unsaved = np.where(self._played, -1, ~_HIGH_CARDS)
        self._short_leads = np.flatnonzero([not t.top and len(t.move or ()) < 5 for t in turns])

    def likelihood(self, hands: Array) -> Array:
        """For each guess, the chance that the others would have played as they did."""
        chance: Array = self._by_style(hands).sum(axis=0).prod(axis=0)
        return chance

    def simple_chance(self, hands: Array) -> Array:
        """For each seat and guess, the chance that the player's style is `SIMPLE`."""
        chances = self._by_style(hands)
        chance: Array = chances[0] / chances.sum(axis=0)
        return chance

    def _by_style(self, hands: Array) -> Array:
        """By style, seat and guess: the chance of that style, and of the seat's moves under it."""
        held = hands[self._seats] | self._since
        lower = sets_in(held & self._skipped, self._size)
        lone = count(lower & ~sets_in(held, self._size + 1) & self._unsaved)
        played, overlooked = self._played != 0, lower != 0
        logs = (
            _LOGS.share
            + _LOGS.lowest * (self._by_seat @ (played & ~overlooked))
            + _LOGS.higher * (self._by_seat @ (played & overlooked))
            + _LOGS.holding_back
            * (self._by_seat @ (overlooked & ~played) + self._fives_kept(hands))
            + _LOGS.lone * (self._by_seat @ lone)
            + _LOGS.short * (self._by_seat[:, self._short_leads] @ self._had_longer(held))
        )
        chances: Array = np.exp(logs)
        return chances

    def _had_longer(self, held: Array) -> Array:
        held, played = held[self._short_leads], self._played[self._short_leads]
        card, size = played & -played, count(played)
        same_rank = count(held & 15 * sets_in(card, 1))
        largest_set = self._plays.ranking.sizes[-2]
        longer: Array = np.minimum(same_rank, largest_set) > size
        return longer | in_a_five(held, card, self._plays)

    def _fives_kept(self, hands: Array) -> Array:
        kept = np.zeros(hands.shape)
        for turn in self._passes_on_fives:
            assert turn.top
            kept[turn.seat] += surely_beats_five(
                hands[turn.seat] | turn.since, turn.top, self._plays
            )
        return kept


def _skipped(turn: PastTurn, ranking: Ranking) -> int:
    """The cards above the play to beat and below the move. A pass or a bomb skips them all."""
    above = -1 << mask_of(turn.top, ranking).bit_length() & (1 << 52) - 1
    if turn.top and len(turn.move or ()) != len(turn.top):
        return above
    played = mask_of(turn.move, ranking)
    return above & (played & -played) - 1
