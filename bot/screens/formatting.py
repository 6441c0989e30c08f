"""Cards, combinations and numbers, in the players' words."""

from collections.abc import Iterable
from functools import lru_cache

from bot.game import Card, Combination, Kind, Rank, Rules, Score
from bot.languages import Language, phrase

SUITS = ("♦️", "♣️", "♥️", "♠️")
DOT = " · "

KINDS = {
    Kind.SINGLE: phrase("single"),
    Kind.PAIR: phrase("pair"),
    Kind.TRIPLE: phrase("triple"),
    Kind.STRAIGHT: phrase("straight"),
    Kind.FLUSH: phrase("flush"),
    Kind.FULL_HOUSE: phrase("full house"),
    Kind.FOUR_WITH_ONE: phrase("four with one"),
    Kind.STRAIGHT_FLUSH: phrase("straight flush"),
}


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


def named_play(one: Combination, say: Language) -> str:
    """Such as "pair ♣️9 ♠️9". A single needs no name."""
    return play(one) if one.kind is Kind.SINGLE else f"{say(KINDS[one.kind])} {play(one)}"


def comma_list(items: Iterable[str], say: Language) -> str:
    return say(", ").join(items)


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def seat_totals(rules: Rules, totals: Score, seat: int, say: Language) -> str:
    """Both of a seat's totals, with the cap beside the one that it counts."""
    penalty, net = totals.penalty[seat], signed(totals.net[seat])
    if rules.cap and rules.cap_on == "penalty":
        return f"{penalty}/{rules.cap}{DOT}{net}"
    capped = f"{net}/{rules.cap}" if rules.cap else net
    return say("penalty {penalty}", penalty=penalty) + DOT + capped


def deal_title(number: int, rules: Rules, say: Language) -> str:
    if rules.deals:
        return say("Deal {number} of {deals}", number=number, deals=rules.deals)
    return say("Deal {number}", number=number)
