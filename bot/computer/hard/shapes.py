"""Quick questions about arrays of hands, answered with bit arithmetic."""

import numpy as np
from numpy import bitwise_count as count

from bot.computer.hard.catalogue import Array, Catalogue, sets_in
from bot.computer.masks import RANKS
from bot.game import Combination, Kind

_SUITS = RANKS << np.arange(4)[:, None]


def surely_beats_five(hands: Array, top: Combination, plays: Catalogue) -> Array:
    """Whether each hand beats a five-card play. It misses a few, such as an equal run's suit."""
    ranking, kind, level = plays.ranking, top.kind, top.strength[0]
    found = np.zeros(len(hands), bool)

    def answers(other: Kind) -> bool:
        return other is kind or (other > kind and not ranking.bombs)

    if answers(Kind.STRAIGHT):
        runs = plays.runs[level + 1 :, None]
        found |= (sets_in(hands, 1) & runs == runs).any(axis=0)
    if answers(Kind.FLUSH) and ranking.flushes != "none":
        suits = hands & _SUITS
        if kind is Kind.FLUSH and ranking.flushes == "by_suit":
            suits = suits[level + 1 :]
        elif kind is Kind.FLUSH:
            suits *= suits >> ranking.height[top.cards[-1]] > 1
        found |= (count(suits) >= 5).any(axis=0)
    if answers(Kind.FULL_HOUSE):
        triples = sets_in(hands, 3) >> (4 * level + 4 if kind is Kind.FULL_HOUSE else 0)
        found |= (triples != 0) & (count(sets_in(hands, 2)) > 1)
    if kind < Kind.FOUR_WITH_ONE:
        found |= (sets_in(hands, 4) != 0) & (count(hands) > 4)
    return found


def in_a_five(hands: Array, card: Array, plays: Catalogue) -> Array:
    """Whether each hand's card is part of a straight, a flush or a full house."""
    rank = sets_in(card, 1)
    runs = plays.runs.reshape(-1, *[1] * hands.ndim)
    found: Array = ((sets_in(hands, 1) & runs == runs) & (runs & rank != 0)).any(axis=0)
    if plays.ranking.flushes != "none":
        found |= count(hands & card // rank * RANKS) >= 5
    pairs = sets_in(hands, 2)
    found |= (pairs & rank != 0) & (count(pairs) > 1) & (sets_in(hands, 3) != 0)
    return found
