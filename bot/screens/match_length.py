"""How long a match will last, from a sample of simulated deals scored under its own rules.

How a deal ends depends on few of the options, so `sampled_deals.json` holds deals for a few games
only, and the nearest stands in. `python -m benchmarks.lengths` makes the sample, and checks it.
"""

import json
import random
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from operator import add
from typing import Any, NamedTuple

from bot.game import Card, Rank, Rules, Suit
from bot.game.cards import Hand
from bot.game.scoring import TWO_OF_SPADES, penalty_for, settle, toward_cap
from bot.tables.timers import Pace

SAMPLE_FILE = "sampled_deals.json"
DECISIVE = ("players", "ranks", "must_beat", "triples", "bombs", "pass_locks", "flushes")
"""The options that tell sampled games apart, the weightiest first."""

CHOICE_SECONDS = 5
"""Assumed, for a person's turn that offers a play."""
PASS_SECONDS = 2
"""Assumed, for a person's turn that offers only a pass, unless the rules make it at once."""
SORTING_SECONDS = 15
"""Assumed, for looking over a new hand."""

_MOST_MATCHES = 400
_MOST_DEALS = 8000
"""No match is begun after so many, which bounds the work."""

_PLAIN_TWOS = tuple(Card(Rank.TWO, suit) for suit in Suit if suit is not Suit.SPADES)
_FILLER = Card(Rank.FIVE, Suit.CLUBS)


class Length(NamedTuple):
    """Means, over many matches."""

    deals: float
    minutes: float


def match_length(rules: Rules, people: int) -> Length:
    """With computers in the seats that people do not fill. The same rules give the same answer."""
    game, pace, share = _nearest_game(rules), Pace(), people / rules.players
    choice = share * CHOICE_SECONDS + (1 - share) * pace.computer
    idle = 0 if rules.must_beat else share * PASS_SECONDS + (1 - share) * pace.computer
    seconds = game["choices"] * choice + game["passes"] * idle + SORTING_SECONDS + pace.next_deal
    deals = _mean_deals(rules)
    return Length(deals, deals * seconds / 60)


def turns_in_a_deal(rules: Rules) -> float:
    """Those that wait for their player, which under must beat no pass does."""
    game = _nearest_game(rules)
    return float(game["choices"] + (0 if rules.must_beat else game["passes"]))


@lru_cache(maxsize=256)
def _mean_deals(rules: Rules) -> float:
    if rules.cap is None:
        return rules.deals or 0
    steps = _steps_toward_cap(rules)
    chance = random.Random(0).random
    matches = dealt = 0
    while matches < _MOST_MATCHES and dealt < _MOST_DEALS:
        totals, deals = [0] * rules.players, 0
        while max(totals) < rules.cap and deals != rules.deals:
            totals = list(map(add, totals, steps[int(chance() * len(steps))]))
            deals += 1
        matches, dealt = matches + 1, dealt + deals
    return dealt / matches


def _steps_toward_cap(rules: Rules) -> list[tuple[int, ...]]:
    """What each sampled deal adds to each total, with the winner in every seat in turn."""
    deals = [deal.split(",") for deal in _nearest_game(rules)["deals"].split()]
    codes = {code for deal in deals for code in deal}
    points = {code: penalty_for(rules, _hand_like(code)).points for code in codes}
    steps = (toward_cap(rules, settle(rules, [0, *map(points.__getitem__, d)])) for d in deals)
    return [step[seat:] + step[:seat] for step in steps for seat in range(rules.players)]


def hand_code(hand: Hand) -> str:
    """All that scoring asks of a hand: "9ts" is nine cards, among them ♠2 and one other 2."""
    twos = sorted(card for card in hand if card.rank is Rank.TWO)
    return str(len(hand)) + "".join("s" if two == TWO_OF_SPADES else "t" for two in twos)


def _hand_like(code: str) -> Hand:
    twos = _PLAIN_TWOS[: code.count("t")] + (TWO_OF_SPADES,) * code.count("s")
    return twos + (_FILLER,) * (int(code.rstrip("st")) - len(twos))


def _nearest_game(rules: Rules) -> dict[str, Any]:
    return min(_games(), key=lambda game: [game[o] != getattr(rules, o) for o in DECISIVE])


@cache
def _games() -> Iterable[dict[str, Any]]:
    games: list[dict[str, Any]] = json.loads((files("bot.screens") / SAMPLE_FILE).read_bytes())
    return games
