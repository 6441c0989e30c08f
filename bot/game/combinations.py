"""What may be laid down, and what beats what."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from operator import attrgetter

from bot.game.cards import Card, Hand, Rank, Suit

SIZES = (1, 2, 3, 5)

_NATURAL_ORDER = (Rank.TWO, Rank.THREE, *(rank for rank in Rank if rank < Rank.TWO))
RUNS = tuple(_NATURAL_ORDER[start : start + 5] for start in range(9))
"""From 2-3-4-5-6 up to 10-J-Q-K-A. A-2-3-4-5 and J-Q-K-A-2 are not among them."""
_RUN_ENDS = {frozenset(run): run[-1] for run in RUNS}


class Kind(IntEnum):
    """Among the five-card kinds, a later one beats an earlier one."""

    SINGLE = 1
    PAIR = 2
    TRIPLE = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_WITH_ONE = 7
    STRAIGHT_FLUSH = 8


@dataclass(frozen=True, slots=True, order=True)
class Combination:
    """Cards that may be played together. Within one size, they sort from weak to strong."""

    kind: Kind
    strength: tuple[int, ...]
    """What decides between two of this kind."""
    cards: Hand

    def beats(self, other: "Combination") -> bool:
        stronger = (self.kind, self.strength) > (other.kind, other.strength)
        return stronger and len(self.cards) == len(other.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __repr__(self) -> str:
        return " ".join(map(str, self.cards))


def combination(cards: Iterable[Card]) -> Combination | None:
    """The combination that these cards make, if any."""
    held = tuple(sorted(cards))
    if len(held) not in SIZES or len(set(held)) < len(held):
        return None
    if len(held) == 5:
        return _five(held)
    if held[0].rank != held[-1].rank:
        return None
    # Two triples never share a rank, so the highest card decides for them too.
    return Combination(Kind(len(held)), held[-1], held)


def _five(cards: Hand) -> Combination | None:
    ranks = frozenset(card.rank for card in cards)
    if len(ranks) == 2:
        # In sorted cards, the middle one always belongs to the three or the four.
        main = cards[2].rank
        four = cards[1].rank == cards[3].rank
        return Combination(Kind.FOUR_WITH_ONE if four else Kind.FULL_HOUSE, (main,), cards)
    suit = cards[0].suit
    one_suit = all(card.suit == suit for card in cards)
    end = _RUN_ENDS.get(ranks)
    if end is None:
        return Combination(Kind.FLUSH, (suit, cards[-1].rank), cards) if one_suit else None
    if one_suit:
        return Combination(Kind.STRAIGHT_FLUSH, (suit, end), cards)
    return Combination(Kind.STRAIGHT, next(card for card in cards if card.rank == end), cards)


@lru_cache(maxsize=2048)  # about 2 MB
def combinations_in(hand: Hand, size: int) -> tuple[Combination, ...]:
    """Every combination of one size that a hand holds, weakest first."""
    by_rank = {rank: tuple(cards) for rank, cards in itertools.groupby(hand, lambda c: c.rank)}
    if size == 5:
        found = list(filter(None, map(_five, {tuple(sorted(f)) for f in _fives(hand, by_rank)})))
    else:
        found = [Combination(Kind(size), cards[-1], cards) for cards in _sets(by_rank, size)]
    return tuple(sorted(found, key=attrgetter("kind", "strength", "cards")))


def _sets(by_rank: dict[Rank, Hand], size: int) -> Iterator[Hand]:
    for cards in by_rank.values():
        yield from itertools.combinations(cards, size)


def _fives(hand: Hand, by_rank: dict[Rank, Hand]) -> Iterator[Hand]:
    for run in RUNS:
        yield from itertools.product(*(by_rank.get(rank, ()) for rank in run))
    for suit in Suit:
        yield from itertools.combinations([card for card in hand if card.suit == suit], 5)
    for size in (3, 4):
        for main in _sets(by_rank, size):
            rests = _sets(by_rank, 5 - size)
            yield from (main + rest for rest in rests if rest[0].rank != main[0].rank)
