"""Cards, combinations and numbers, in the players' words."""

from collections.abc import Iterable
from functools import lru_cache

from bot.game import Card, Combination, Kind, Rank, Rules, Score
from bot.languages import Language
from bot.screens.kind_names import kind_name

SUITS = ("♦️", "♣️", "♥️", "♠️")
DOT = " · "
BOMB = "💣"


@lru_cache(maxsize=52)
def card(one: Card) -> str:
    return SUITS[one.suit] + one.rank.label


def cards(several: Iterable[Card]) -> str:
    return " ".join(map(card, several))


@lru_cache(maxsize=1024)
def display_order(play: Combination) -> tuple[Card, ...]:
    """A play's cards as people lay them down: a run in its order, a set before the rest."""
    ranks = [each.rank for each in play]
    if play.kind in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH):
        # Ranks are numbered in a circle, 4 up to 3, of which every run is an arc.
        first = next(rank for rank in ranks if (rank - 1) % len(Rank) not in ranks)
        return tuple(sorted(play, key=lambda each: (each.rank - first) % len(Rank)))
    return tuple(sorted(play, key=lambda each: -ranks.count(each.rank)))


@lru_cache(maxsize=1024)
def play(one: Combination) -> str:
    return cards(display_order(one))


def named_play(one: Combination, preset: str, say: Language) -> str:
    """Such as "pair ♣️9 ♠️9". A single needs no name."""
    if one.kind is Kind.SINGLE:
        return play(one)
    return f"{BOMB * one.is_bomb}{kind_name(one.kind, preset, say)} {play(one)}"


def button_label(one: Combination, preset: str, say: Language) -> str:
    """Five cards are hard to tell at a glance, so their kind comes first."""
    if len(one) < 5:
        return play(one)
    return f"{BOMB * one.is_bomb}{kind_name(one.kind, preset, say).capitalize()} {play(one)}"


def suit_order(rules: Rules) -> str:
    return " > ".join(SUITS[suit] for suit in reversed(rules.ranking.suits))


def run(ranks: Iterable[Rank]) -> str:
    return "-".join(rank.label for rank in ranks)


def run_order(rules: Rules) -> str:
    """From low to high, those in the deck, leaving out the middle of the ordinary ones.

    >>> run_order(Rules(straights="taiwan"))
    'A-2-3-4-5 < 3-4-5-6-7 < … < 10-J-Q-K-A < 2-3-4-5-6'
    """
    in_deck = {each.rank for each in rules.deck}
    runs = [run(each.ranks) for each in rules.ranking.runs if in_deck.issuperset(each.ranks)]
    ordinary = [place for place, each in enumerate(runs) if "2" not in each]
    runs[ordinary[1] : ordinary[-1]] = "…"
    return " < ".join(runs)


def comma_list(items: Iterable[str], say: Language) -> str:
    return say(", ").join(items)


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def score(net: int, say: Language) -> str:
    """Players know the net as their score."""
    return say("score {net}", net=signed(net))


def seat_totals(rules: Rules, totals: Score, seat: int, say: Language) -> str:
    """A seat's score and, where penalties end the match, how near its own are to doing so."""
    parts = [score(totals.net[seat], say)]
    if rules.cap and rules.cap_on == "penalty":
        parts.append(say("penalty {penalty} of {cap}", penalty=totals.penalty[seat], cap=rules.cap))
    return DOT.join(parts)


def cap_title(rules: Rules, say: Language) -> str:
    """Empty if there is no cap."""
    if not rules.cap:
        return ""
    if rules.cap_on == "penalty":
        return say("ends at {cap} penalty points", cap=rules.cap)
    return say("ends at a score of {cap}", cap=rules.cap)


def deal_title(number: int, rules: Rules, say: Language) -> str:
    if rules.deals:
        return say("Deal {number} of {deals}", number=number, deals=rules.deals)
    return say("Deal {number}", number=number)
