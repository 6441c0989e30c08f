"""Cards, their codes and the two decks."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

HAND_SIZE = 13
RANK_CODES = "456789TJQKA23"
SUIT_CODES = "DCHS"


class Rank(IntEnum):
    FOUR = 0
    FIVE = 1
    SIX = 2
    SEVEN = 3
    EIGHT = 4
    NINE = 5
    TEN = 6
    JACK = 7
    QUEEN = 8
    KING = 9
    ACE = 10
    TWO = 11
    THREE = 12

    @property
    def label(self) -> str:
        """As printed on the card."""
        return "10" if self is Rank.TEN else RANK_CODES[self]


class Suit(IntEnum):
    DIAMONDS = 0
    CLUBS = 1
    HEARTS = 2
    SPADES = 3


class Card(NamedTuple):
    """Cards sort as the default game ranks them. For any game, use `Rules.ranking.sort`."""

    rank: Rank
    suit: Suit

    def __repr__(self) -> str:
        return RANK_CODES[self.rank] + SUIT_CODES[self.suit]


Hand = tuple[Card, ...]
"""Cards held, low to high."""

FOUR_OF_DIAMONDS = Card(Rank.FOUR, Suit.DIAMONDS)
_FULL_DECK = tuple(Card(rank, suit) for rank in Rank for suit in Suit)
_SHORT_DECK = tuple(
    card for card in _FULL_DECK if card.rank < Rank.ACE and card != (Rank.KING, Suit.HEARTS)
)
_BY_CODE = {str(card): card for card in _FULL_DECK}
_CODES = {card: code for code, card in _BY_CODE.items()}


def deck(players: int) -> Hand:
    """In the default game: all 52 for two or four, and for three no 3s, 2s, aces or ♥K."""
    return _SHORT_DECK if players == 3 else _FULL_DECK


def from_codes(text: str) -> Hand:
    """Read plain codes, low to high. Raises `ValueError` for an unknown one.

    >>> from_codes("3S 4D TH")
    (4D, TH, 3S)
    """
    try:
        return tuple(sorted(_BY_CODE[code] for code in text.upper().split()))
    except KeyError:
        raise ValueError("a card is a rank (4-9, T, J, Q, K, A, 2, 3), then D, C, H or S") from None


def to_codes(cards: Iterable[Card]) -> str:
    return codes_of(sorted(cards))


def codes_of(cards: Iterable[Card]) -> str:
    """In the order given."""
    return " ".join([_CODES[card] for card in cards])
