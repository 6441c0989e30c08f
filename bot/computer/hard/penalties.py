"""The scoring of `bot.game`, for arrays of hands."""

from functools import lru_cache

import numpy as np

from bot.computer.hard.catalogue import Array
from bot.computer.masks import mask_of
from bot.game import Card, Rank, Rules, Suit
from bot.game.scoring import SPADE_DOUBLES_FROM, TWO_OF_SPADES, multiplier

LARGEST_HAND = 18


@lru_cache(maxsize=64)
def multipliers(rules: Rules) -> Array:
    """By the number of cards left."""
    return np.array([multiplier(rules, left) for left in range(LARGEST_HAND + 1)])


@lru_cache(maxsize=64)
def doubling_cards(rules: Rules) -> int:
    """The cards that may double the penalty of whoever is left with them."""
    cards = {"each": [Card(Rank.TWO, suit) for suit in Suit], "spade": [TWO_OF_SPADES]}
    return mask_of(cards.get(rules.twos), rules.ranking)


def penalties(rules: Rules, hands: Array) -> Array:
    left = np.bitwise_count(hands)
    points: Array = left * multipliers(rules)[left]
    if rules.twos != "none":
        doublings = np.bitwise_count(hands & doubling_cards(rules))
        points <<= doublings * (rules.twos == "each" or left >= SPADE_DOUBLES_FROM)
    return points


def nets(rules: Rules, penalty: Array) -> Array:
    """From `penalty[seat, deal]`. It means something only where a hand is empty."""
    pot: Array = penalty.sum(axis=0)
    if rules.scoring == "pairwise":
        pairwise: Array = pot - rules.players * penalty
        return pairwise
    return np.where(penalty, -penalty, pot)


@lru_cache(maxsize=64)
def value_scale(rules: Rules) -> float:
    """The size of a typical win or loss, so that one set of weights and margins suits all rules."""
    typical = sum(left * multiplier(rules, left) for left in range(1, 11)) / 10
    return (
        typical * (2.4 if rules.scoring == "pairwise" else 1) * (1.6 if rules.twos == "each" else 1)
    )
