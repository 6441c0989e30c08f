"""Deals to try the computer on."""

import itertools
import random

from bot.game import Deal, PublicView, Rules, SeatView, combination, deck, from_codes
from tests.support.strategies import shuffled

EVERY_RULES = [
    Rules(players, scoring=scoring, must_beat=must_beat, last_card_rule=last_card_rule)
    for players, scoring in ((4, "regular"), (4, "pairwise"), (3, "regular"))
    for must_beat, last_card_rule in itertools.product((True, False), repeat=2)
]


def random_deal(rules, seed, leader=None):
    """Every position of a deal of random legal moves, the finished one last."""
    chance = random.Random(f"{rules} {seed}")
    deal = Deal.begin(rules, shuffled(rules, chance), leader)
    yield deal
    while deal.public.winner is None:
        deal = deal.play(chance.choice(deal.on_turn().legal()))
        yield deal


def decisions(rules, seed, leader=None):
    """The positions of such a deal that offer a choice."""
    *unfinished, _ = random_deal(rules, seed, leader)
    return [deal for deal in unfinished if len(deal.on_turn().legal()) > 1]


def play(codes):
    return combination(from_codes(codes))


def leading(hand, counts=(13, 13, 13)):
    """Seat 0's view at a free lead, with no history: enough for the players that do not search."""
    cards = from_codes(hand)
    return SeatView(PublicView(Rules(), 0, False, (), (len(cards), *counts)), 0, cards)


def with_hands(deal, hands):
    """The same moves, replayed as if the seats had these cards left. Raises `IllegalMove`."""
    public = deal.public
    dealt = [
        set(before) - set(left) | set(hand)
        for before, left, hand in zip(deal.dealt, deal.hands, hands, strict=True)
    ]
    other = Deal.begin(public.rules, dealt, None if public.opens_with_4d else public.leader)
    for move in public.moves:
        other = other.play(move)
    return other


def cards_in(mask):
    return tuple(card for bit, card in enumerate(deck(4)) if mask >> bit & 1)
