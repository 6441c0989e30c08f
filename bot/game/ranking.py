"""The order of cards and of runs in one game, and which kinds of play it has."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from bot.game.cards import RANK_CODES, SUIT_CODES, Card, Hand, Rank, Suit

_RANK_ORDERS = {"3_high": "456789TJQKA23", "2_high": "3456789TJQKA2"}

_PLAIN_RUNS = "34567 45678 56789 6789T 789TJ 89TJQ 9TJQK TJQKA"
_RUN_ORDERS = {
    "2_to_ace": f"23456 {_PLAIN_RUNS}",
    "3_to_ace": _PLAIN_RUNS,
    "ace_to_ace": f"A2345 23456 {_PLAIN_RUNS}",
    "ace_to_2": f"A2345 23456 {_PLAIN_RUNS} JQKA2",
    "hong_kong": f"{_PLAIN_RUNS} 23456/2 A2345/2",
    "taiwan": f"A2345 {_PLAIN_RUNS} 23456/2",
}
"""Weakest first. The suit of the last rank written decides between equal runs."""


class Run(NamedTuple):
    ranks: tuple[Rank, ...]
    """As people say them, so A-2-3-4-5 begins with the ace."""
    deciding: Rank
    """Between two straights of this run, the suit of this card decides."""


@dataclass(frozen=True, slots=True, eq=False)
class Ranking:
    """Get one from `Rules.ranking`. Rules that rank alike share it, so it is a cheap cache key."""

    ranks: tuple[Rank, ...]
    suits: tuple[Suit, ...]
    runs: tuple[Run, ...]
    cards: Hand = field(repr=False)
    """All 52. Like the ranks, suits and runs, they go from low to high."""
    height: Mapping[Card, int] = field(repr=False)
    """Each card's place in `cards`: four times its rank's place, plus its suit's."""
    run_height: Mapping[frozenset[Rank], int] = field(repr=False)
    """Each run's place in `runs`."""
    flushes: str
    straight_flushes: str
    sizes: tuple[int, ...]
    """How many cards a play may have."""
    bombs: bool

    def sort(self, cards: Iterable[Card]) -> Hand:
        return tuple(sorted(cards, key=self.height.__getitem__))


@cache  # at most 864 entries of 12 kB
def ranking(
    ranks: str,
    suits: str,
    straights: str,
    flushes: str,
    straight_flushes: str,
    triples: bool,
    bombs: bool,
) -> Ranking:
    rank_order = _ranks(_RANK_ORDERS[ranks])
    suit_order = tuple(Suit(SUIT_CODES.index(code)) for code in suits)
    cards = tuple(Card(rank, suit) for rank in rank_order for suit in suit_order)
    runs = tuple(Run(_ranks(run[:5]), *_ranks(run[-1])) for run in _RUN_ORDERS[straights].split())
    return Ranking(
        rank_order,
        suit_order,
        runs,
        cards,
        {card: height for height, card in enumerate(cards)},
        {frozenset(run.ranks): height for height, run in enumerate(runs)},
        flushes,
        straight_flushes,
        (1, 2, 3, 5) if triples else (1, 2, 5),
        bombs,
    )


def _ranks(codes: str) -> tuple[Rank, ...]:
    return tuple(Rank(RANK_CODES.index(code)) for code in codes)
