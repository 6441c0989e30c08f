"""The guide's form: staged deals, in which each of the learner's moves has something to teach."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.game import Deal, Match, Rules, from_codes
from bot.game.cards import Hand

LEARNER = 0
"""Their seat."""
PASS = "-"


class Step(NamedTuple):
    """Cards are written as in the default game. In another, each is the card of the same height."""

    ask: str
    """The phrase that teaches it, which may quote what `screens.facts` offers."""
    move: str
    replies: str = ""
    """Every move from there to the next step, with commas between."""


class Staged(NamedTuple):
    hands: tuple[str, str, str, str]
    steps: tuple[Step, ...]


class Script(NamedTuple):
    deals: tuple[Deal, ...]
    """Each as it ends."""
    asks: Mapping[tuple[int, int], str]
    """In order, by the deal's number and the move's position."""


def played_out(rules: Rules, staged: Iterable[Staged]) -> Script:
    """The game judges every move, so a script that breaks these rules raises `IllegalMove`."""
    match: Match | None = None
    deals, asks = [], {}
    for each in staged:
        hands = [_cards(hand, rules) for hand in each.hands]
        match = match.next_deal(hands) if match else Match.begin(rules, hands)
        for step in each.steps:
            asks[match.number, len(match.deal.public.moves)] = step.ask
            for move in filter(None, (step.move, *step.replies.split(", "))):
                match = match.play(None if move == PASS else _cards(move, rules))
        deals.append(match.deal)
    return Script(tuple(deals), asks)


def _cards(codes: str, rules: Rules) -> Hand:
    height = Rules().ranking.height
    return tuple(rules.ranking.cards[height[card]] for card in from_codes(codes))
