"""A hand divided into few plays. It looks at no other card, and so is tidying and not a hint."""

from collections import Counter
from itertools import groupby

from adapters.web import protocol
from adapters.web.screens.plain import codes
from bot.game import Combination, SeatView
from bot.game.cards import Hand
from bot.game.combinations import combinations_in
from bot.game.ranking import Ranking
from bot.screens.formatting import display_order

FIVES_TRIED = 12
"""At each step. A hand can hold over a thousand, and the table must not wait."""


def grouped(cards: SeatView | None) -> protocol.Grouped:
    plays = divided(cards.hand, cards.public.rules.ranking) if cards else []
    return protocol.Grouped(plays=[codes(play) for play in plays])


def divided(hand: Hand, ranking: Ranking) -> list[Hand]:
    """Singles first and five-card plays last, each size from low to high."""

    def sets(cards: Hand) -> list[Hand]:
        found: list[Hand] = []
        for _, run in groupby(cards, lambda card: card.rank):
            same = tuple(run)
            found += [same] if len(same) in ranking.sizes else [same[:2], same[2:]]
        return found

    def best(cards: Hand, fives: list[Combination]) -> list[Hand]:
        def ranks_left(five: Combination) -> int:
            return len({card.rank for card in cards if card not in five.cards})

        choices = [sets(cards)]
        for five in sorted(fives, key=ranks_left)[:FIVES_TRIED]:
            rest = tuple(card for card in cards if card not in five.cards)
            apart = [each for each in fives if set(each.cards).isdisjoint(five.cards)]
            choices.append([display_order(five), *best(rest, apart)])
        return min(choices, key=lambda plays: (len(plays), Counter(map(len, plays))[1]))

    return sorted(best(ranking.sort(hand), list(combinations_in(hand, 5, ranking))), key=len)
