"""Deals to try the computer on."""

import contextlib
import itertools
import random

import numpy as np

from bot.computer.masks import mask_of
from bot.game import (
    PRESETS,
    Deal,
    IllegalMove,
    PublicView,
    Rules,
    SeatView,
    combination,
    from_codes,
)
from bot.game.presets import SET_BY_PRESETS
from bot.game.rules import CHOICES
from tests.support.strategies import shuffled

DEFAULT = Rules()
HONG_KONG = Rules.of({"preset": "hong_kong"})
TAIWAN = Rules.of({"preset": "taiwan"})


def _mixed(seed):
    chance = random.Random(seed)
    options = {option: chance.choice(CHOICES[option]) for option in sorted(SET_BY_PRESETS)}
    return Rules.of(options | ({"players": 3, "scoring": "regular"} if seed % 2 else {}))


EVERY_RULES = [
    *(Rules.of({"preset": preset, "players": players}) for preset in PRESETS for players in (4, 3)),
    Rules(scoring="pairwise", must_beat=False, last_card_rule=False),
    Rules(bombs=True, pass_locks=True, multipliers="10_13", twos="each"),
    *map(_mixed, range(4)),
    *(Rules.of({"preset": preset, "players": 2}) for preset in PRESETS),
]
"""Every preset, and mixes that none of them has."""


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


def play(codes, rules=DEFAULT):
    return combination(from_codes(codes), rules)


def leading(hand, counts=(13, 13, 13), rules=DEFAULT):
    """Seat 0's view at a free lead, with no history: enough for the players that do not search."""
    cards = rules.ranking.sort(from_codes(hand))
    return SeatView(PublicView(rules, 0, False, (), (len(cards), *counts)), 0, cards)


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


def fitting_deals(deal):
    """Every deal that the seat on turn could be in, found by replaying each sharing."""
    seat, counts = deal.public.turn, deal.public.counts
    hidden = deal.public.unplayed.difference(deal.hands[seat])
    ways = [[]]
    for each, count in enumerate(counts):
        ways = [
            [*way, cards]
            for way in ways
            for cards in itertools.combinations(
                deal.hands[seat] if each == seat else hidden.difference(*way), count
            )
        ]
    for hands in ways:
        with contextlib.suppress(IllegalMove, ValueError):
            yield with_hands(deal, hands)


def cards_in(mask, rules=DEFAULT):
    return tuple(card for bit, card in enumerate(rules.ranking.cards) if mask >> bit & 1)


def hands_in(masks, rules):
    return [cards_in(mask, rules) for mask in masks]


def masks_of(deal):
    """`hands[seat, guess]`, with the truth as the only guess."""
    return np.array([[mask_of(hand, deal.public.rules.ranking)] for hand in deal.hands])
