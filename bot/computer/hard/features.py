"""What the evaluator is told about a move: yes-or-no facts, all of them known to the mover.

Each function returns a row for each fact and a column for each deal or move.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy import bitwise_count as count

from bot.computer.hard.batch import Batch, BatchMoves
from bot.computer.hard.catalogue import PASS, Array, sets_in
from bot.computer.hard.penalties import doubling_cards, multipliers, penalties
from bot.computer.masks import RANKS
from bot.game import Kind, Rank, Rules, Suit
from bot.game.rules import CHOICES

_SUITS = np.arange(len(Suit))[:, None]
_SET_SIZES = np.array([[1], [2], [3]])
_BITS = np.arange(4 * len(Rank))[:, None]
_BITS_BY_PLACE = _BITS.reshape(len(Rank), 4).T.ravel()
_KINDS = np.array([[kind] for kind in Kind], np.int8)

_TIERS = np.array([0, 1, 2, 4, 7, 14], np.uint8)[:, None, None]
"""A card is in a tier if at most this many unseen cards are higher."""

_OPTIONS = (
    *("scoring", "must_beat", "last_card_rule", "ranks", "flushes"),
    *("triples", "bombs", "pass_locks", "multipliers", "twos"),
)
"""The rest change only the order of cards and plays, which the numbering takes care of."""


def of_moves(batch: Batch, moves: BatchMoves) -> tuple[Array, Array, Array]:
    """The situation in each deal that has a move, the outcome of each move, and which is whose."""
    first = np.ones(len(moves.deal), bool)
    first[1:] = moves.deal[1:] != moves.deal[:-1]
    deals, which = moves.deal[first], np.cumsum(first) - 1
    unseen = batch.unseen()[deals]
    return _situation(batch, deals, unseen), _outcome(batch, moves, unseen, which), which


def _situation(batch: Batch, deals: Array, unseen: Array) -> Array:
    """What holds in these deals, whatever the move."""
    others, plays = _others(batch), batch.plays
    held = count(batch.hands[:, deals])[others]
    limits = batch.limits.take(deals, axis=2)[others]
    heights = np.where(limits < plays.count, plays.height[limits - 1], 16)
    return np.concatenate(
        [
            _at_least(held, (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 15)),
            _at_least(multipliers(batch.rules)[held], (2, 3)),
            _at_least(heights[:, 1], (9, 12, 14, 15)),
            _at_least(heights[:, 2], (5, 9, 13, 16)),
            _at_least(heights[:, 5], (7, 12, 16)),
            batch.simple[:, deals][others],
            batch.locked[:, deals][others],
            _by_rank(*_sets(unseen)),
            _at_least(count(unseen & doubling_cards(batch.rules)), (1, 2, 3)),
            np.repeat(_house(batch.rules), len(deals), axis=1),
        ]
    )


def _outcome(batch: Batch, moves: BatchMoves, unseen: Array, which: Array) -> Array:
    """What each move, made with `unseen[which]` hidden, leaves in the hand and on the table."""
    (deal, plays), every = moves, batch.plays
    rest = batch.hands[batch.turn, deal] ^ every.mask[plays]
    tiers = (count(unseen >> _BITS) > _TIERS).sum(axis=1, dtype=np.uint8).take(which, axis=1)
    own_sets = _sets(rest)
    their_sets = _sets(unseen).take(which, axis=1)
    strong = count(rest >> tiers)
    top_pairs = 2 * their_sets[1] < own_sets[1]

    passed = plays == PASS
    top = np.where(passed, batch.top[deal], plays)
    size, above = every.size[top], every.above[top]
    others = np.array(_others(batch))[:, None]
    able = (count(batch.hands)[others, deal] >= size) & ~batch.locked[others, deal]
    able &= batch.limits[others, size, deal] > every.answers_from[top]
    return np.concatenate(
        [
            _shape(batch, rest, *own_sets),
            _at_least(penalties(batch.rules, rest), (8, 14, 20, 30, 45, 70)),
            _at_least(count(rest & doubling_cards(batch.rules)), (1, 2)),
            _at_least(strong[:5], (1, 2, 3)),
            _at_least(count(rest) - strong[[0, 3, 4, 5]], (1, 2, 3, 5)),
            [top_pairs],
            every.kind[top] == _KINDS,
            _at_least(every.height[top], (2, 4, 6, 8, 10, 12, 14, 15)),
            _at_least(
                _answers(size, above, unseen[which], *their_sets[1:]), (1, 2, 3, 4, 6, 9, 14)
            ),
            _at_least(_answers(size, above, rest, *own_sets[1:]), (1, 2)),
            able,
            _at_least((batch.passes[deal] + 1) * passed, (1, 2, 3)),
        ]
    )


@lru_cache(maxsize=64)
def _house(rules: Rules) -> Array:
    """A row for each value of an option but its default. Two players have their own weights."""
    rows = ([getattr(rules, o) == value] for o in _OPTIONS for value in CHOICES[o][1:])
    return np.array([[rules.players == 3], *rows])


def _shape(batch: Batch, hand: Array, ranks: Array, pairs: Array, triples: Array) -> Array:
    """How a hand divides into plays."""
    runs = len(batch.plays.runs)
    lone = ranks ^ pairs
    suits = hand >> _SUITS & (0 if batch.rules.flushes == "none" else RANKS)
    groups = np.concatenate([ranks & batch.plays.runs[:, None], suits])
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
            _at_least(count(hand), (*range(1, 14), 15)),
            _at_least(plays, range(2, 10)),
            _at_least(count(loose), range(1, 6)),
            _at_least(most, (3, 4, 5)),
            [whole[:5].any(axis=0), whole[5:runs].any(axis=0), full_house],
            whole[runs:],
            [sets_in(hand, 4) != 0],
        ]
    )


def _answers(size: Array, above: Array, cards: Array, pairs: Array, triples: Array) -> Array:
    """About how many higher singles, pairs or triples there are in these cards."""
    found: Array = count(np.where(size == 1, cards, np.where(size == 2, pairs, triples)) & above)
    return found


def _others(batch: Batch) -> list[int]:
    """The next seat, the one after and the one before. With fewer players some are the same."""
    players = batch.rules.players
    return [(batch.turn + step) % players for step in (1, min(2, players - 1), -1)]


def _sets(cards: Array) -> Array:
    """The ranks held at least once, twice and three times."""
    return sets_in(cards, _SET_SIZES)


def _by_rank(*rank_sets: Array) -> Array:
    """Thirteen rows for each of up to four sets of ranks."""
    packed = np.asarray(sum(ranks << place for place, ranks in enumerate(rank_sets)), "<i8")
    octets = np.ascontiguousarray(packed.view(np.uint8).reshape(-1, 8).T)
    bits = _BITS_BY_PLACE[: len(Rank) * len(rank_sets)]
    rows: Array = octets[bits >> 3] & (1 << (bits & 7)).astype(np.uint8)[:, None] != 0
    return rows


def _at_least(values: Array, steps: Sequence[int]) -> Array:
    reached = values[..., None, :] >= np.array(steps, values.dtype)[:, None]
    return reached.reshape(-1, values.shape[-1])
