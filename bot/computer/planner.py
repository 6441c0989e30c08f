"""The `normal` player: split the hand into plays, and keep the split that is easiest to be rid of.

Each play in a split has a cost, which is negative if it is likely to win its trick. A move is
as good as the cheapest split of what it leaves. This is quick enough for the event loop.
"""

from collections import Counter
from collections.abc import Iterator

from bot.computer.masks import bit_of, mask_of, unseen
from bot.game import Combination, Kind, Move, SeatView
from bot.game.combinations import combinations_in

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
TRICK_BONUS = 0.65
"""The worth of winning this trick."""
CARD_BONUS = 0.08
"""The worth of each card played now."""
GO_OUT_COST = 1.3
"""The cost of a play that someone might go out on."""
LAST_TRICK_BONUS = 2.0
"""The worth of winning this trick when one more play would end the deal."""

MOST_FIVES = 40
"""How many five-card plays a split may choose from. One hand can hold 1,287."""

_BY_SUIT = (Kind.FLUSH, Kind.STRAIGHT_FLUSH)


def ranked(view: SeatView) -> list[Move]:
    """Every legal move, the most useful first.

    Of plays that differ only in suits, only the best keeps its place, and the rest go last.
    """
    moves = view.legal()
    if len(moves) == 1:
        return moves
    seen: Counter[object] = Counter()

    def repeats(move: Move) -> int:
        kind_and_rank = None if move is None else (move.kind, move.strength[0])
        seen[kind_and_rank] += 1
        return seen[kind_and_rank]

    return sorted(sorted(moves, key=Plan(view).cost), key=repeats)


class Plan:
    """One seat's hand, weighed against the cards that it has not seen."""

    def __init__(self, view: SeatView) -> None:
        self._hand = mask_of(view.hand)
        self._others = [n for seat, n in enumerate(view.public.counts) if seat != view.seat]
        hidden = unseen(view)
        held = [(hidden >> bit & 15).bit_count() for bit in range(0, 52, 4)]
        self._unseen_sets = {
            1: hidden,
            2: sum(8 << 4 * rank for rank, count in enumerate(held) if count >= 2),
            3: sum(8 << 4 * rank for rank, count in enumerate(held) if count >= 3),
        }
        """By size, a bit for each set that others might hold."""
        self._fives = {
            mask_of(play): self._play_cost(5, self._five_wins(play), bit_of(play.cards[2]))
            for play in combinations_in(view.hand, 5, view.public.rules.ranking)
        }
        self._set_costs: dict[int, float] = {}
        self._splits: dict[int, float] = {0: 0}
        self._promising = sorted(
            self._fives, key=lambda five: self._fives[five] + self._as_sets(self._hand ^ five)
        )[:MOST_FIVES]

    def cost(self, move: Move) -> float:
        """Lower is better."""
        if move is None:
            # Costing a pass like a play holds back strong cards, and loses more than it saves.
            return float("inf")
        played = mask_of(move)
        rest = self._hand ^ played
        if not rest:
            return float("-inf")
        wins = self._five_wins(move) if len(move) == 5 else self._set_wins(played)
        cost = self._split_cost(rest) - TRICK_BONUS * wins - CARD_BONUS * len(move)
        if len(move) in self._others:
            cost += GO_OUT_COST * (1 - wins) / len(move)
        if rest in self._fives or (rest.bit_count() < 4 and len(list(_by_rank(rest))) == 1):
            cost -= LAST_TRICK_BONUS * wins
        return cost

    def _split_cost(self, hand: int) -> float:
        """The cost of the best split of these cards."""
        if hand not in self._splits:
            cost = self._as_sets(hand)
            for five in self._fives_in(hand):
                cost = min(cost, self._fives[five] + self._split_cost(hand ^ five))
            self._splits[hand] = cost
        return self._splits[hand]

    def _as_sets(self, hand: int) -> float:
        return sum(map(self._set_cost, _by_rank(hand)))

    def _fives_in(self, hand: int) -> list[int]:
        if hand.bit_count() <= 5:
            return [hand] if hand in self._fives else []
        return [five for five in self._promising if five & hand == five]

    def _set_cost(self, cards: int) -> float:
        """Cards of one rank go together, or with the highest apart."""
        if cards not in self._set_costs:
            size, top = cards.bit_count(), cards.bit_length() - 1
            ways = [self._play_cost(size, self._set_wins(cards), top)] if size < 4 else []
            if size > 1:
                ways.append(self._set_cost(1 << top) + self._set_cost(cards ^ 1 << top))
            self._set_costs[cards] = min(ways)
        return self._set_costs[cards]

    def _play_cost(self, size: int, wins: float, bit: int) -> float:
        return BASE_COST[size] - UNBEATABLE_BONUS[size] * wins - LOW_CARD_COST * bit / 52 / size

    def _set_wins(self, cards: int) -> float:
        size = cards.bit_count()
        if size > max(self._others):
            return 1
        return SURVIVAL[size] ** (self._unseen_sets[size] >> cards.bit_length()).bit_count()

    def _five_wins(self, play: Combination) -> float:
        if max(self._others) < 5:
            return 1
        height = (play.strength[0] + 2 * (play.kind is Kind.STRAIGHT)) / (
            4 if play.kind in _BY_SUIT else 13
        )
        return min(1, FIVE_WINS[play.kind] + 0.25 * height)


def _by_rank(hand: int) -> Iterator[int]:
    while hand:
        cards = hand & 15 << (hand.bit_length() - 1 & ~3)
        yield cards
        hand ^= cards
