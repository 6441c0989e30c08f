"""Every combination of `bot.game`, numbered by size and then strength, with tables by number.

The plays that answer play `p` are numbered from `ANSWERS_FROM[p]` up to `ANSWERS_TO[p]`, so
legality is two comparisons. Number 0 is the pass, and also the empty table, which anything answers.
"""

import itertools
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.computer.masks import RANKS, mask_of
from bot.game import Move, Rank, Rules, deck
from bot.game.combinations import combinations_in

Array = NDArray[Any]

PASS = 0
_RANKING = Rules().ranking
_PLAYS = [play for size in _RANKING.sizes for play in combinations_in(deck(4), size, _RANKING)]
COUNT = 1 + len(_PLAYS)

MASK = np.array([0, *map(mask_of, _PLAYS)])
SIZE = np.array([0, *map(len, _PLAYS)], np.int8)
KIND = np.array([0, *(play.kind for play in _PLAYS)], np.int8)

_EQUALS = [len(list(same)) for _, same in itertools.groupby(_PLAYS, lambda p: (p.kind, p.strength))]
ANSWERS_FROM = 1 + np.repeat(np.cumsum([0, *_EQUALS]), [1, *_EQUALS])
ANSWERS_TO = np.where(SIZE, np.searchsorted(SIZE, SIZE, side="right"), COUNT)

_NUMBERS = {mask: number for number, mask in enumerate(MASK.tolist())}

_ALLOWED = np.array(
    [[np.packbits((MASK >> 4 * rank & 15 & ~suits) == 0) for suits in range(16)] for rank in Rank]
)
"""For each rank and the suits held in it, a bit for each play that needs no other suit there."""


def number_of(move: Move) -> int:
    return _NUMBERS[mask_of(move)]


def sets_in(cards: Array, size: int) -> Array:
    """The ranks of which these cards hold at least `size`, each marked by its lowest bit."""
    halves = cards - (cards >> 1 & 5 * RANKS)
    held = (halves & 3 * RANKS) + (halves >> 2 & 3 * RANKS)
    ranks: Array = (held + (8 - size) * RANKS) >> 3 & RANKS
    return ranks


def plays_in(hands: Array) -> tuple[Array, Array]:
    """Every play that these hands hold, the pass included: whose it is, and its number.

    They come in order of hand, then of number.
    """
    held = _ALLOWED[0, hands & 15]
    for rank in range(1, len(Rank)):
        held &= _ALLOWED[rank, hands >> 4 * rank & 15]
    # Nearly every byte is empty, so only the others are unpacked.
    filled = np.flatnonzero(held != 0)
    bits = np.flatnonzero(np.unpackbits(held.ravel()[filled]).view(bool))
    hand, play = np.divmod(8 * filled[bits >> 3] + (bits & 7), 8 * held.shape[1])
    return hand, play
