"""The card counter (记牌器): what has not been played, apart from the reader's own hand."""

from itertools import groupby

from bot.game import Card, SeatView
from bot.languages import Language
from bot.screens import formatting


def unseen(cards: SeatView) -> list[Card]:
    """From high to low."""
    return list(reversed(cards.public.rules.ranking.sort(cards.unseen)))


def undealt_note(cards: SeatView, say: Language) -> str:
    """Empty where every card counted is in a hand."""
    if not cards.public.rules.undealt:
        return ""
    held = sum(cards.public.counts) - len(cards.hand)
    return say(
        "🧮 Your opponent holds {held} of these {unseen}:",
        held=held,
        unseen=len(cards.unseen),
    )


def counter_lines(cards: SeatView, say: Language) -> list[str]:
    """Each rank that is still out, with its suits."""
    ranks = (
        rank.label + "".join(formatting.SUITS[card.suit] for card in same)
        for rank, same in groupby(unseen(cards), lambda card: card.rank)
    )
    heading = undealt_note(cards, say) or say("🧮 Still out, in the others' hands:")
    return [heading, formatting.DOT.join(ranks)]
