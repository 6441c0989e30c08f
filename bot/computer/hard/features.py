"""What the evaluator is told about a move: yes-or-no facts, all of them known to the mover.

Each function returns a row for each fact and a column for each deal or move.
"""

from collections.abc import Sequence

import numpy as np
from numpy import bitwise_count as count

from bot.computer.hard.batch import Batch
from bot.computer.hard.numbering import (
    ANSWERS_FROM,
    ANSWERS_TO,
    COUNT,
    KIND,
    MASK,
    PASS,
    SIZE,
    Array,
    sets_in,
)
from bot.computer.masks import RANKS
from bot.game import Kind, Rank, Rules, Suit

RUNS = [run.ranks for run in Rules().ranking.runs]

_RUNS = np.array([[sum(1 << 4 * rank for rank in run)] for run in RUNS])
_SUITS = np.array([[suit] for suit in Suit])
_BITS = np.arange(4 * len(Rank))[:, None]
_KINDS = np.array([[kind] for kind in Kind], np.int8)

_TIERS = np.array([0, 1, 2, 4, 7, 14], np.uint8)[:, None, None]
"""A card is in a tier if at most this many unseen cards are higher."""

_FIRST = np.searchsorted(SIZE, SIZE)
_HEIGHT = np.append(16 * (np.arange(COUNT) - _FIRST) // (ANSWERS_TO - _FIRST), 16).astype(np.uint8)
"""How far up a play stands among those of its size, in sixteenths."""

_ABOVE = np.where(SIZE < 5, -1 << np.frexp(MASK)[1].astype(np.int64), 0)
"""The cards above a single, pair or triple."""


def situation(batch: Batch, deals: Array) -> Array:
    """What holds in these deals, whatever the move."""
    rules = batch.rules
    others = _others(batch)
    hands = batch.hands[others][:, deals]
    limits = batch.limits[others][:, :, deals]
    heights = np.where(limits < COUNT, _HEIGHT[limits - 1], 16)
    house = [rules.players == 3, rules.scoring == "pairwise", rules.must_beat, rules.last_card_rule]
    return np.concatenate(
        [
            _at_least(count(hands), (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13)),
            _at_least(heights[:, 1], (9, 12, 14, 15)),
            _at_least(heights[:, 2], (5, 9, 13, 16)),
            _at_least(heights[:, 5], (7, 12, 16)),
            _by_rank(*_sets(_unseen(batch)[deals])),
            np.repeat(np.array(house)[:, None], len(deals), axis=1),
        ]
    )


def outcome(batch: Batch, deals: Array, which: Array, plays: Array) -> Array:
    """What each play, made in `deals[which]`, leaves in the hand and on the table."""
    deal = deals[which]
    rest = batch.hands[batch.turn, deal] ^ MASK[plays]
    unseen = _unseen(batch)[deals]
    tiers = (count(unseen >> _BITS) > _TIERS).sum(axis=1, dtype=np.uint8)[:, which]
    own_sets = _sets(rest)
    their_sets = [sets[which] for sets in _sets(unseen)]
    strong = count(rest >> tiers)
    top_pairs = 2 * their_sets[1] < own_sets[1]

    passed = plays == PASS
    top = np.where(passed, batch.top[deal], plays)
    size = SIZE[top]
    others = np.array(_others(batch))[:, None]
    able = count(batch.hands)[others, deal] >= size
    able &= batch.limits[others, size, deal] > ANSWERS_FROM[top]
    return np.concatenate(
        [
            _shape(rest, *own_sets),
            _at_least(strong[:5], (1, 2, 3)),
            _at_least(count(rest) - strong[[0, 3, 4, 5]], (1, 2, 3, 5)),
            [top_pairs],
            KIND[top] == _KINDS,
            _at_least(_HEIGHT[top], (2, 4, 6, 8, 10, 12, 14, 15)),
            _at_least(_answers(top, unseen[which], *their_sets[1:]), (1, 2, 3, 4, 6, 9, 14)),
            _at_least(_answers(top, rest, *own_sets[1:]), (1, 2)),
            able,
            _at_least((batch.passes[deal] + 1) * passed, (1, 2, 3)),
        ]
    )


def _shape(hand: Array, ranks: Array, pairs: Array, triples: Array) -> Array:
    """How a hand divides into plays."""
    lone = ranks ^ pairs
    suits = hand >> _SUITS & RANKS
    groups = np.concatenate([ranks & _RUNS, suits])
    whole = count(groups) >= 5
    # A straight or a flush is worth as much as the lone cards that it takes away.
    taken = np.minimum(count(groups & lone), 5) * whole
    most = taken.max(axis=0)
    loose = lone & ~(groups * (taken == np.maximum(most, 1))).max(axis=0)
    full_house = (triples != 0) & (count(pairs) > 1)
    plays = count(ranks) + 1 - np.maximum(most, full_house + np.uint8(1))
    return np.concatenate(
        [
            _by_rank(ranks, pairs, triples, loose),
            _at_least(count(hand), range(1, 13)),
            _at_least(plays, range(2, 9)),
            _at_least(count(loose), range(1, 6)),
            _at_least(most, (3, 4, 5)),
            [whole[:5].any(axis=0), whole[5 : len(RUNS)].any(axis=0), full_house],
            whole[len(RUNS) :],
            [sets_in(hand, 4) != 0],
        ]
    )


def _answers(top: Array, cards: Array, pairs: Array, triples: Array) -> Array:
    """About how many higher singles, pairs or triples there are in these cards."""
    size = SIZE[top]
    found: Array = count(
        np.where(size == 1, cards, np.where(size == 2, pairs, triples)) & _ABOVE[top]
    )
    return found


def _others(batch: Batch) -> list[int]:
    """The next seat, the one after and the one before. With three players two are the same."""
    return [(batch.turn + step) % batch.rules.players for step in (1, 2, -1)]


def _unseen(batch: Batch) -> Array:
    unseen: Array = batch.hands.sum(axis=0) - batch.hands[batch.turn]
    return unseen


def _sets(cards: Array) -> tuple[Array, Array, Array]:
    """The ranks held at least once, twice and three times."""
    return sets_in(cards, 1), sets_in(cards, 2), sets_in(cards, 3)


def _by_rank(*rank_sets: Array) -> Array:
    """Thirteen rows for each of up to four sets of ranks."""
    packed = np.asarray(sum(ranks << place for place, ranks in enumerate(rank_sets)), "<i8")
    octets = np.ascontiguousarray(packed.view(np.uint8).reshape(-1, 8).T)
    bits = np.array([4 * rank + place for place in range(len(rank_sets)) for rank in range(13)])
    rows: Array = octets[bits >> 3] & (1 << (bits & 7)).astype(np.uint8)[:, None] != 0
    return rows


def _at_least(values: Array, steps: Sequence[int]) -> Array:
    reached = values[..., None, :] >= np.array(steps, values.dtype)[:, None]
    return reached.reshape(-1, values.shape[-1])
