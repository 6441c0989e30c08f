"""Rank moves by how few plays the rest of the hand would take."""

from collections import Counter

from bot.game import Move, SeatView


def ranked(view: SeatView) -> list[Move]:
    """Every legal move, the most useful first."""

    def cost(move: Move) -> tuple[int, int]:
        if move is None:
            return (len(view.hand), 0)
        rest = Counter(card.rank for card in view.hand if card not in move.cards)
        return (len(rest), move.cards[-1].rank)

    return sorted(view.legal(), key=cost)
