"""The `normal` player: split the hand into plays, and keep the split that is easiest to be rid of.

Each play in a split is a burden, or an asset if it is likely to win its trick. A move is as good
as the lightest split of what it leaves. This is plain Python, and quick enough for the event loop.
"""

from collections import Counter
from collections.abc import Iterator

from bot.computer.masks import bit_of, mask_of, unseen
from bot.game import Combination, Kind, Move, SeatView
from bot.game.combinations import combinations_in

BURDEN = {1: 1.0, 2: 0.85, 3: 0.4, 5: 0.8}
"""By size, for a play that anyone could beat."""
CONTROL = {1: 1.0, 2: 1.6, 3: 1.1, 5: 0.8}
"""By size, how much lighter a play is if nobody can beat it."""
SURVIVAL = {1: 0.15, 2: 0.7, 3: 0.85}
"""By size, the chance that one higher set among the unseen cards does not stop a play."""
FIVES = {
    Kind.STRAIGHT: 0.1,
    Kind.FLUSH: 0.35,
    Kind.FULL_HOUSE: 0.8,
    Kind.FOUR_WITH_ONE: 0.9,
    Kind.STRAIGHT_FLUSH: 0.9,
}
"""The chance that the lowest play of each kind wins its trick."""
SLOPE = 0.7
"""How much heavier the lowest card is than the highest, since it follows nothing."""
TEMPO = 0.65
"""The worth of winning this trick."""
SHED = 0.08
"""The worth of each card played now."""
DANGER = 1.3
"""The cost of a play that someone might go out on."""
CLOSING = 2.0
"""The worth of winning this trick when one more play would end the deal."""

MOST_FIVES = 40
"""How many five-card plays a split may choose from. One hand can hold 1,287."""

_BY_SUIT = (Kind.FLUSH, Kind.STRAIGHT_FLUSH)


def ranked(view: SeatView) -> list[Move]:
    """Every legal move, the most useful first.

    Of plays that differ only in suits, the best goes with the other ideas, and the rest after them.
    """
    moves = view.legal()
    if len(moves) == 1:
        return moves
    seen: Counter[object] = Counter()

    def repeats(move: Move) -> int:
        seen[idea := _idea(move)] += 1
        return seen[idea]

    return sorted(sorted(moves, key=Plan(view).cost), key=repeats)


def _idea(move: Move) -> object:
    if move is None:
        return None
    return (move.kind, move.strength[0])


class Plan:
    """One seat's hand, weighed against the cards that it has not seen."""

    def __init__(self, view: SeatView) -> None:
        self._hand = mask_of(view.hand)
        self._others = [n for seat, n in enumerate(view.public.counts) if seat != view.seat]
        hidden = unseen(view)
        held = [(hidden >> bit & 15).bit_count() for bit in range(0, 52, 4)]
        self._rivals = {
            1: hidden,
            2: sum(8 << 4 * rank for rank, count in enumerate(held) if count >= 2),
            3: sum(8 << 4 * rank for rank, count in enumerate(held) if count >= 3),
        }
        """By size, a bit for each set that others might hold."""
        self._fives = {
            mask_of(play): self._weight(5, self._five_wins(play), bit_of(play.cards[2]))
            for play in combinations_in(view.hand, 5)
        }
        self._set_weights: dict[int, float] = {}
        self._splits: dict[int, float] = {0: 0}
        self._promising = sorted(
            self._fives, key=lambda five: self._fives[five] + self._as_sets(self._hand ^ five)
        )[:MOST_FIVES]

    def cost(self, move: Move) -> float:
        """Lower is better."""
        if move is None:
            # Weighing a pass like a play hoards strong cards, and loses more than it saves.
            return float("inf")
        played = mask_of(move)
        rest = self._hand ^ played
        if not rest:
            return float("-inf")
        wins = self._five_wins(move) if len(move) == 5 else self._set_wins(played)
        cost = self._lightest(rest) - TEMPO * wins - SHED * len(move)
        if len(move) in self._others:
            cost += DANGER * (1 - wins) / len(move)
        if rest in self._fives or (rest.bit_count() < 4 and len(list(_by_rank(rest))) == 1):
            cost -= CLOSING * wins
        return cost

    def _lightest(self, hand: int) -> float:
        """The weight of the best split of these cards."""
        if hand not in self._splits:
            weight = self._as_sets(hand)
            for five in self._fives_in(hand):
                weight = min(weight, self._fives[five] + self._lightest(hand ^ five))
            self._splits[hand] = weight
        return self._splits[hand]

    def _as_sets(self, hand: int) -> float:
        return sum(map(self._set_weight, _by_rank(hand)))

    def _fives_in(self, hand: int) -> list[int]:
        if hand.bit_count() <= 5:
            return [hand] if hand in self._fives else []
        return [five for five in self._promising if five & hand == five]

    def _set_weight(self, cards: int) -> float:
        """Cards of one rank go together, or with the highest apart."""
        if cards not in self._set_weights:
            size, top = cards.bit_count(), cards.bit_length() - 1
            ways = [self._weight(size, self._set_wins(cards), top)] if size < 4 else []
            if size > 1:
                ways.append(self._set_weight(1 << top) + self._set_weight(cards ^ 1 << top))
            self._set_weights[cards] = min(ways)
        return self._set_weights[cards]

    def _weight(self, size: int, wins: float, bit: int) -> float:
        return BURDEN[size] - CONTROL[size] * wins - SLOPE * bit / 52 / size

    def _set_wins(self, cards: int) -> float:
        size = cards.bit_count()
        if size > max(self._others):
            return 1
        return SURVIVAL[size] ** (self._rivals[size] >> cards.bit_length()).bit_count()

    def _five_wins(self, play: Combination) -> float:
        if max(self._others) < 5:
            return 1
        height = play.strength[0] / (4 if play.kind in _BY_SUIT else 13)
        return min(1, FIVES[play.kind] + 0.25 * height)


def _by_rank(hand: int) -> Iterator[int]:
    while hand:
        cards = hand & 15 << (hand.bit_length() - 1 & ~3)
        yield cards
        hand ^= cards
