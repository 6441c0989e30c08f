import itertools
from collections import Counter

import pytest

from bot.game import Kind, Rules, combination, deal_out, deck, from_codes
from bot.game.combinations import combinations_in


def play(codes):
    return combination(from_codes(codes))


@pytest.mark.parametrize(
    ("players", "counts"), [(4, [9180, 5112, 3744, 624, 36]), (3, [5865, 859, 1890, 315, 23])]
)
@pytest.mark.slow
def test_five_card_sets_by_kind(players, counts):
    kinds = Counter(c.kind for c in map(combination, itertools.combinations(deck(players), 5)) if c)
    assert [kinds[kind] for kind in Kind if kind >= Kind.STRAIGHT] == counts


def test_one_suit_holds_1300_plays():
    hand = deal_out(deck(4))[0]
    assert (
        sum(len(combinations_in(hand, size, Rules().ranking)) for size in Rules().ranking.sizes)
        == 1300
    )


@pytest.mark.parametrize(
    ("high", "low"),
    [
        ("3D", "2S"),
        ("JS", "JH"),
        ("AS AD", "AH AC"),
        ("3D 3C 3H", "2S 2H 2C"),
        ("3D 4D 5D 6D 7C", "2S 3S 4S 5S 6H"),
        ("2D 3D 4D 5D 6S", "2S 3S 4S 5S 6H"),
        ("4C 5C 6C 7C 9C", "3D 2D AD KD JD"),
        ("3C 5C 6C 7C 9C", "2C AC KC QC 8C"),
        ("4D 5D 6D 7D 9D", "TS JS QS KS AH"),
        ("5D 5C 5H 4D 4C", "4H 4S 4C 3D 3C"),
        ("4D 4C 4H 4S 5D", "3D 3C 3H 2D 2C"),
        ("2S 3S 4S 5S 6S", "TH JH QH KH AH"),
        ("7S 8S 9S TS JS", "2S 3S 4S 5S 6S"),
    ],
)
def test_what_beats_what(high, low):
    assert play(high).beats(play(low))
    assert not play(low).beats(play(high))


@pytest.mark.parametrize("codes", ["AD 2C 3D 4D 5D", "JD QC KD AD 2D", "4D 4C 4H 4S", "4D 4D", ""])
def test_these_are_no_combination(codes):
    assert play(codes) is None


def test_a_false_run_in_one_suit_is_a_flush():
    assert play("AD 2D 3D 4D 5D").kind is Kind.FLUSH


@pytest.mark.parametrize("players", [3, 4])
def test_cards_go_out_one_at_a_time_from_the_first_seat(players):
    cards = deck(players)
    hands = deal_out(cards, first=2)
    assert [next(s for s, h in enumerate(hands) if c in h) for c in cards[:5]] == [
        (2 + n) % players for n in range(5)
    ]
