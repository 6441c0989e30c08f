"""Sets of cards as integers: bit 4 × rank + suit, so that a higher card is a higher bit."""

from collections.abc import Iterable

from bot.game import Card, SeatView, deck

RANKS = 0x1111111111111
"""The lowest bit of each rank, which is also every diamond."""


def bit_of(card: Card) -> int:
    return 4 * card.rank + card.suit


def mask_of(cards: Iterable[Card] | None) -> int:
    """A pass is the empty set."""
    return sum(1 << 4 * rank + suit for rank, suit in cards or ())


def unseen(view: SeatView) -> int:
    """The cards that the other seats hold between them."""
    public = view.public
    played = sum(map(mask_of, public.moves))
    return mask_of(deck(public.rules.players)) - played - mask_of(view.hand)
