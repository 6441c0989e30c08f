"""Sets of cards as integers. A card's bit is its height in the game's ranking.

So a higher card is a higher bit, and each rank has four bits together.
"""

from collections.abc import Iterable

from bot.game import Card, SeatView
from bot.game.ranking import Ranking

RANKS = 0x1111111111111
"""The lowest bit of each rank, which is also every card of the lowest suit."""


def mask_of(cards: Iterable[Card] | None, ranking: Ranking) -> int:
    """A pass is the empty set."""
    height = ranking.height
    return sum([1 << height[card] for card in cards or ()])


def unseen(view: SeatView) -> int:
    """The cards that the other seats may hold."""
    return mask_of(view.unseen, view.public.rules.ranking)
