"""A daily deal's cards, choosing ones in which the play matters, and their par."""

import asyncio
import hmac
import secrets
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median

from bot.computer import styles
from bot.computer.levels import Level
from bot.computer.players import choose
from bot.game import Deal, Move, Rules, SeatView, deal_out
from bot.game.scoring import score_deal

Style = Callable[[SeatView], Move]

MOST_SHUFFLES = 40
SEAT = 0
OPPONENTS = Level.NORMAL
"""It needs no worker, so nothing ever moves in its place however busy the bot is."""
TRIAL_STYLES: tuple[Style, ...] = (
    partial(choose, Level.NORMAL),
    styles.beginner,
    styles.greedy,
    styles.bold,
    styles.at_random,
)
"""The ways in which the seat is played to judge a shuffle, the best first."""


def deal_from(secret: str, preset: str) -> Deal:
    """The same in every process and version of Python, which `random.shuffle` does not promise."""
    rules = Rules.of({"preset": preset, "cap": None, "deals": 1})
    key = secret.encode()
    cards = sorted(rules.deck, key=lambda c: hmac.digest(key, bytes([c.rank, c.suit]), "sha256"))
    return Deal.begin(rules, deal_out(cards, rules=rules))


def next_move(deal: Deal, style: Style) -> Deal:
    view = deal.on_turn()
    ours = view.seat == SEAT and len(view.legal()) > 1
    return deal.after([style(view) if ours else choose(OPPONENTS, view)])


def net_of(finished: Deal) -> int:
    return score_deal(finished.public.rules, finished.hands).net[SEAT]


def played_out(deal: Deal, style: Style) -> int:
    while deal.public.winner is None:
        deal = next_move(deal, style)
    return net_of(deal)


def play_matters(nets: Sequence[int]) -> bool:
    """From the nets of `TRIAL_STYLES`: it can end well or badly, and good play is rewarded."""
    return min(nets) < 0 < max(nets) and len(set(nets)) >= 3 and nets[0] > median(nets[1:])


async def choose_secret(preset: str) -> str:
    """That of a shuffle in which the play matters, or failing that the last one tried."""
    for _ in range(MOST_SHUFFLES):
        secret = secrets.token_hex(32)
        deal = deal_from(secret, preset)
        if play_matters([await _trial(deal, style) for style in TRIAL_STYLES]):
            break
    return secret


async def _trial(deal: Deal, style: Style) -> int:
    """It gives way after each move, so it holds the event loop no longer than a computer does."""
    while deal.public.winner is None:
        deal = next_move(deal, style)
        await asyncio.sleep(0)
    return net_of(deal)


def par(secret: str, preset: str) -> int:
    """What `hard` nets in the seat, seeing only its own cards and playing for points."""
    from bot.computer.hard.search import search  # loads numpy

    return played_out(deal_from(secret, preset), lambda view: search(view, for_match=False).move)
