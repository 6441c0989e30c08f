"""The card counter (记牌器): what has not been played, apart from the reader's own hand."""

from itertools import groupby

from bot.game import Card, SeatView
from bot.languages import Language
from bot.screens import formatting


def unseen(cards: SeatView) -> list[Card]:
    """From high to low."""
    deal = cards.public
    return list(reversed(deal.rules.ranking.sort(deal.unplayed.difference(cards.hand))))


def counter_lines(cards: SeatView, say: Language) -> list[str]:
    """Each rank that is still out, with its suits."""
    ranks = (
        rank.label + "".join(formatting.SUITS[card.suit] for card in same)
        for rank, same in groupby(unseen(cards), lambda card: card.rank)
    )
    return [say("🧮 Still out, in the others' hands:"), formatting.DOT.join(ranks)]
