"""Sharing out the cards, and checking that they were shared out."""

from collections.abc import Sequence

from bot.game.cards import HAND_SIZE, Card, Hand
from bot.game.rules import Rules


def deal_out(
    shuffled: Sequence[Card], first: int = 0, rules: Rules | None = None
) -> tuple[Hand, ...]:
    """Each seat's hand, when the cards go out one at a time starting with seat `first`.

    A card left over goes to whoever was dealt the lowest, and two players leave the last 26
    undealt. Without `rules`, every card goes out, in hands of 13.
    """
    if rules:
        shuffled = shuffled[: len(shuffled) - rules.undealt]
    players = rules.players if rules else len(shuffled) // HAND_SIZE
    ranking = (rules or Rules()).ranking
    even = len(shuffled) - len(shuffled) % players if rules else len(shuffled)
    hands = [list(shuffled[(seat - first) % players : even : players]) for seat in range(players)]
    if left_over := shuffled[even:]:
        min(hands, key=lambda hand: min(map(ranking.height.__getitem__, hand))).extend(left_over)
    return tuple(map(ranking.sort, hands))


def check_hands(rules: Rules, hands: Sequence[Hand]) -> None:
    """Raises `ValueError` unless `deal_out` could have made them."""
    if len(hands) != rules.players:
        raise ValueError(f"{rules.players} players need {rules.players} hands, not {len(hands)}")
    dealt = len(rules.deck) - rules.undealt
    each, left_over = divmod(dealt, rules.players)
    for seat, hand in enumerate(hands):
        extra = left_over and rules.lowest_card in hand
        if len(hand) != each + extra:
            note = f", since it {'holds' if extra else 'lacks'} {rules.lowest_card}" * left_over
            raise ValueError(f"hand {seat} has {len(hand)} cards, not {each + extra}{note}")
    cards = {card for hand in hands for card in hand}
    if len(cards) < dealt:
        raise ValueError("a card is dealt twice")
    if not cards.issubset(rules.deck):
        raise ValueError("three players play without the 3s, 2s, aces and KH")
