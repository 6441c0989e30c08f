"""What may be laid down, and what beats what."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from operator import attrgetter

from bot.game.cards import Card, Hand, Rank, codes_of
from bot.game.ranking import Ranking
from bot.game.rules import Rules


class Kind(IntEnum):
    """Among the five-card kinds a later one beats an earlier one, except under `bombs`."""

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
    """What decides between two of this kind, under the rules that made it."""
    cards: Hand
    """Low to high, under those rules."""
    under_bombs: bool = False
    """Whether those rules have bombs."""

    @property
    def is_bomb(self) -> bool:
        return self.under_bombs and self.kind >= Kind.FOUR_WITH_ONE

    def beats(self, other: "Combination") -> bool:
        if self.kind is other.kind:
            return self.strength > other.strength
        may_answer = self.is_bomb if self.under_bombs else len(self.cards) == len(other.cards)
        return may_answer and self.kind > other.kind

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __repr__(self) -> str:
        return codes_of(self.cards)


def combination(cards: Iterable[Card], rules: Rules = Rules()) -> Combination | None:  # noqa: B008
    """The combination that these cards make, if any."""
    ranking = rules.ranking
    held = ranking.sort(cards)
    if len(held) not in ranking.sizes or len(set(held)) < len(held):
        return None
    if len(held) == 5:
        return _five(held, ranking)
    return _set(held, ranking) if held[0].rank == held[-1].rank else None


def _set(cards: Hand, ranking: Ranking) -> Combination:
    # Two triples never share a rank, so the highest card decides for them too.
    return Combination(Kind(len(cards)), divmod(ranking.height[cards[-1]], 4), cards, ranking.bombs)


def _five(cards: Hand, ranking: Ranking) -> Combination | None:
    found = _kind_and_strength(cards, ranking)
    return Combination(*found, cards, ranking.bombs) if found else None


def _kind_and_strength(cards: Hand, ranking: Ranking) -> tuple[Kind, tuple[int, ...]] | None:
    ranks = frozenset(card.rank for card in cards)
    if len(ranks) == 2:
        # In sorted cards, the middle one always belongs to the three or the four.
        four = cards[1].rank == cards[3].rank
        return Kind.FOUR_WITH_ONE if four else Kind.FULL_HOUSE, (ranking.height[cards[2]] // 4,)
    run = ranking.run_height.get(ranks)
    if any(card.suit != cards[0].suit for card in cards):
        if run is None:
            return None
        deciding = next(card for card in cards if card.rank == ranking.runs[run].deciding)
        return Kind.STRAIGHT, (run, ranking.height[deciding] % 4)
    rank, suit = divmod(ranking.height[cards[-1]], 4)
    if run is not None:
        by_suit = ranking.straight_flushes == "by_suit"
        return Kind.STRAIGHT_FLUSH, (suit, run) if by_suit else (run, suit)
    if ranking.flushes == "none":
        return None
    return Kind.FLUSH, (suit, rank) if ranking.flushes == "by_suit" else (rank, suit)


@lru_cache(maxsize=2048)  # about 2 MB
def combinations_in(hand: Hand, size: int, ranking: Ranking) -> tuple[Combination, ...]:
    """Every combination of one size that a hand holds, weakest first."""
    if size not in ranking.sizes:
        return ()
    hand = ranking.sort(hand)
    if size == 5:
        fives = set(map(ranking.sort, _fives(hand, ranking)))
        found = [play for cards in fives if (play := _five(cards, ranking))]
    else:
        found = [_set(cards, ranking) for cards in _sets(_by_rank(hand), size)]
    # Equal plays go by their cards in this game's order, so the cheapest comes first.
    found.sort(key=lambda play: [ranking.height[card] for card in play.cards])
    return tuple(sorted(found, key=attrgetter("kind", "strength")))


def answers_in(hand: Hand, top: Combination, ranking: Ranking) -> list[Combination]:
    """Every play of a hand's that beats `top`, weakest first, and so any bombs last."""
    sizes = (len(top), 5) if ranking.bombs and len(top) < 5 else (len(top),)
    return [play for n in sizes for play in combinations_in(hand, n, ranking) if play.beats(top)]


def can_answer(cards: Iterable[Card], top: Combination, ranking: Ranking, most: int = 5) -> bool:
    """Whether a play of at most so many of these cards beats `top`. Quick even for a deck."""
    hand = ranking.sort(cards)
    by_rank = _by_rank(hand)
    if len(top) < 5 and len(top) <= most:
        sets = (same[-len(top) :] for same in by_rank.values() if len(same) >= len(top))
        if any(_set(highest, ranking).beats(top) for highest in sets):
            return True
    if most < 5 or (len(top) < 5 and not ranking.bombs):
        return False
    fives = (_five(ranking.sort(five), ranking) for five in _best_fives(hand, by_rank, ranking))
    return any(play.beats(top) for play in fives if play)


def _by_rank(hand: Hand) -> dict[Rank, Hand]:
    return {rank: tuple(cards) for rank, cards in itertools.groupby(hand, attrgetter("rank"))}


def _sets(by_rank: dict[Rank, Hand], size: int) -> Iterator[Hand]:
    for cards in by_rank.values():
        yield from itertools.combinations(cards, size)


def _fives(hand: Hand, ranking: Ranking) -> Iterator[Hand]:
    by_rank = _by_rank(hand)
    for run in ranking.runs:
        yield from itertools.product(*(by_rank.get(rank, ()) for rank in run.ranks))
    for suit in ranking.suits if ranking.flushes != "none" else ():
        yield from itertools.combinations([card for card in hand if card.suit == suit], 5)
    for size in (3, 4):
        for main in _sets(by_rank, size):
            rests = _sets(by_rank, 5 - size)
            yield from (main + rest for rest in rests if rest[0].rank != main[0].rank)


def _best_fives(hand: Hand, by_rank: dict[Rank, Hand], ranking: Ranking) -> Iterator[Hand]:
    """A few of `_fives`, of which one beats whatever any of the rest would."""
    for size in (4, 3):
        for main in (same[:size] for same in by_rank.values() if len(same) >= size):
            rests = (rest for rest in _sets(by_rank, 5 - size) if rest[0].rank != main[0].rank)
            yield from (main + rest for rest in itertools.islice(rests, 1))
    runs = [run.ranks for run in ranking.runs if all(rank in by_rank for rank in run.ranks)]
    yield from (tuple(by_rank[rank][-1] for rank in run) for run in runs)
    for suit in ranking.suits:
        suited = {card.rank: card for card in hand if card.suit == suit}
        if len(suited) >= 5:
            yield tuple(suited.values())[-5:]
            yield from (tuple(map(suited.__getitem__, r)) for r in runs if suited.keys() >= set(r))
