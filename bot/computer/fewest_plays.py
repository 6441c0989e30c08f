"""The fewest plays that a hand divides into, whatever their strength."""

from collections.abc import Iterable

from bot.computer.masks import mask_of
from bot.game import Card, Rank
from bot.game.cards import Hand
from bot.game.combinations import combinations_in
from bot.game.ranking import Ranking

MOST_FIVES = 120


class FewestPlays:
    """For any part of one hand."""

    def __init__(self, hand: Hand, ranking: Ranking) -> None:
        self._ranking = ranking
        self._hand = mask_of(hand, ranking)
        self._fives = [mask_of(play, ranking) for play in combinations_in(hand, 5, ranking)]
        self._found: dict[int, int] = {}

    @property
    def is_quick(self) -> bool:
        """With hundreds of five-card plays in the hand, an answer can take seconds."""
        return len(self._fives) <= MOST_FIVES

    def without(self, cards: Iterable[Card] | None) -> int:
        return self._fewest(self._hand ^ mask_of(cards, self._ranking), self._fives)

    def _fewest(self, cards: int, fives: list[int]) -> int:
        if cards not in self._found:
            held = [(cards >> 4 * rank & 15).bit_count() for rank in range(len(Rank))]
            # Four of a kind is no play, nor is three in some games. Either takes two.
            sets = sum(1 if count in self._ranking.sizes else 2 for count in held if count)
            fives = [five for five in fives if five & cards == five]
            with_a_five = (1 + self._fewest(cards ^ five, fives) for five in fives)
            self._found[cards] = min([sets, *with_a_five])
        return self._found[cards]
