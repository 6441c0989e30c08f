"""Split a hand into plays, in the way that is easiest to be rid of.

Each play has a cost, which is negative if it is likely to win its trick. Cards are masks.
"""

from collections.abc import Iterator

from bot.computer.masks import mask_of, unseen
from bot.game import Combination, Kind, SeatView
from bot.game.combinations import combinations_in
from bot.game.ranking import Ranking

BASE_COST = {1: 1.0, 2: 0.85, 3: 0.4, 5: 0.8}
"""By size, for a play that anyone could beat."""
UNBEATABLE_BONUS = {1: 1.0, 2: 1.6, 3: 1.1, 5: 0.8}
"""By size, how much cheaper a play is if nobody can beat it."""
SURVIVAL = {1: 0.15, 2: 0.7, 3: 0.85}
"""By size, the chance that one higher set among the unseen cards does not stop a play."""
FIVE_WINS = {
    Kind.STRAIGHT: 0.1,
    Kind.FLUSH: 0.35,
    Kind.FULL_HOUSE: 0.8,
    Kind.FOUR_WITH_ONE: 0.9,
    Kind.STRAIGHT_FLUSH: 0.9,
}
"""The chance that the lowest play of each kind wins its trick."""
LOW_CARD_COST = 0.7
"""How much dearer the lowest card is than the highest, since it follows nothing."""

MOST_FIVES = 40
"""How many five-card plays a split may choose from. One hand can hold over 1,287."""

Split = tuple[float, tuple[int, ...]]
"""Its cost, and its plays."""


class Splitter:
    """For any part of one seat's hand, weighed against the cards that it has not seen."""

    def __init__(self, view: SeatView) -> None:
        ranking = view.public.rules.ranking
        self.hand = mask_of(view.hand, ranking)
        self.unseen = unseen(view)
        self._sizes = ranking.sizes
        others = [count for seat, count in enumerate(view.public.counts) if seat != view.seat]
        self._longest = max(others)
        self._in_hands = sum(others) / self.unseen.bit_count() if view.public.rules.undealt else 1
        """The share of the unseen cards that someone holds."""
        held = [(self.unseen >> bit & 15).bit_count() for bit in range(0, 52, 4)]
        self._unseen_sets = {
            1: self.unseen,
            2: sum(8 << 4 * rank for rank, count in enumerate(held) if count >= 2),
            3: sum(8 << 4 * rank for rank, count in enumerate(held) if count >= 3),
        }
        """By size, a bit for each set that others might hold."""
        self._wins: dict[int, float] = {}
        self._fives: dict[int, float] = {}
        for play in combinations_in(view.hand, 5, ranking):
            five = mask_of(play, ranking)
            wins = _five_wins(play, ranking) ** self._in_hands if self._longest >= 5 else 1
            self._wins[five] = wins
            self._fives[five] = _play_cost(5, wins, ranking.height[play.cards[2]])
        self._sets: dict[int, Split] = {0: (0, ())}
        self._splits: dict[int, Split] = {}
        self._promising = sorted(
            self._fives, key=lambda five: self._fives[five] + self._as_sets(self.hand ^ five)[0]
        )[:MOST_FIVES]

    def split(self, cards: int) -> Split:
        """The cheapest."""
        if cards not in self._splits:
            best = self._as_sets(cards)
            for five in self._fives_in(cards):
                cost, plays = self.split(cards ^ five)
                if cost + self._fives[five] < best[0]:
                    best = cost + self._fives[five], (five, *plays)
            self._splits[cards] = best
        return self._splits[cards]

    def wins(self, play: int) -> float:
        """Roughly, the chance that nobody can beat it."""
        if play not in self._wins:
            size, held = play.bit_count(), self.rivals(play) * self._in_hands
            self._wins[play] = SURVIVAL[size] ** held if size <= self._longest else 1
        return self._wins[play]

    def rivals(self, play: int) -> int:
        """How many higher singles, pairs or triples there are among the unseen cards."""
        return (self._unseen_sets.get(play.bit_count(), 0) >> play.bit_length()).bit_count()

    def _fives_in(self, cards: int) -> list[int]:
        if cards.bit_count() <= 5:
            return [cards] if cards in self._fives else []
        return [five for five in self._promising if five & cards == five]

    def _as_sets(self, cards: int) -> Split:
        """The cheapest split that has no five-card play."""
        if cards not in self._sets:
            highest_rank = cards & 15 << (cards.bit_length() - 1 & ~3)
            if highest_rank == cards:
                self._sets[cards] = min(self._splits_of_rank(cards))
            else:
                self._sets[cards] = self._apart(highest_rank, cards)
        return self._sets[cards]

    def _splits_of_rank(self, cards: int) -> Iterator[Split]:
        """Cards of one rank go together, or with the highest one or two apart."""
        size, top = cards.bit_count(), cards.bit_length() - 1
        if size in self._sizes:
            yield _play_cost(size, self.wins(cards), top), (cards,)
        if size > 1:
            yield self._apart(1 << top, cards)
        if size == 4:
            yield self._apart(3 << top - 1, cards)

    def _apart(self, part: int, cards: int) -> Split:
        first, second = self._as_sets(part), self._as_sets(cards ^ part)
        return first[0] + second[0], first[1] + second[1]


def _play_cost(size: int, wins: float, bit: int) -> float:
    return BASE_COST[size] - UNBEATABLE_BONUS[size] * wins - LOW_CARD_COST * bit / 52 / size


def _five_wins(play: Combination, ranking: Ranking) -> float:
    orders = {Kind.FLUSH: ranking.flushes, Kind.STRAIGHT_FLUSH: ranking.straight_flushes}
    steps = 4 if orders.get(play.kind) == "by_suit" else 13
    height = (play.strength[0] + 2 * (play.kind is Kind.STRAIGHT)) / steps
    return min(1, FIVE_WINS[play.kind] + 0.25 * height)
