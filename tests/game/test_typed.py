"""Spellings beyond those in the case files."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.game import IllegalMove, Kind, PublicView, Reason, Rules, SeatView, from_codes, read_move
from bot.game.spellings import FILLERS, KINDS, RANKS, SETS, SUITS

LEADING = SeatView(
    PublicView(Rules(), 0, False, (), (13,) * 4),
    0,
    from_codes("5D 5C 5S 6H 7D 7H 8H 9H TS JH KH 3H 3S"),
)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("3️⃣♠️", "3S"),
        ("♠ 3", "3S"),
        ("3 of spades", "3S"),
        ("king of hearts", "KH"),
        ("3:spades:", "3S"),
        ("3黑桃", "3S"),
        ("草花5", "5C"),
        ("方片７", "7D"),
        ("♤10", "TS"),
        ("1️⃣0️⃣", "TS"),
        ("s3 3h", "3H 3S"),
        ("♠3♥3", "3H 3S"),
        ("3♠♥3", "3H 3S"),
        ("♠3 3", "3H 3S"),
        ("3s，3h。", "3H 3S"),
        ("3s+3h", "3H 3S"),
        ("3\u30003", "3H 3S"),
        ("对三", "3H 3S"),
        ("一對3", "3H 3S"),
        ("对33", "3H 3S"),
        ("7对", "7D 7H"),
        ("a pair of 3s", "3H 3S"),
        ("pair of sevens", "7D 7H"),
        ("三条五", "5D 5C 5S"),
        ("two 3s", "3H 3S"),
        ("three fives", "5D 5C 5S"),
        ("three spades", "3S"),
        ("triple 5", "5D 5C 5S"),
        ("三条5带对3", "5D 5C 5S 3H 3S"),
        ("full house 55577", "5D 5C 5S 7D 7H"),
        ("♥789JK", "7H 8H 9H JH KH"),
        ("6789红桃J", "6H 7H 8H 9H JH"),
        ("顺子 6 ♦7 8 9 0", "6H 7D 8H 9H TS"),
    ],
)
def test_spelling(text, meant):
    assert read_move(text, LEADING).cards == from_codes(meant)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Pass!", Reason.LEADER_MUST_PLAY),
        ("不要。", Reason.LEADER_MUST_PLAY),
        ("pass 3", Reason.UNREADABLE),
        ("♠", Reason.UNREADABLE),
        ("pair", Reason.UNREADABLE),
        ("3♠♥", Reason.UNREADABLE),
        ("3s" + " " * 199, Reason.UNREADABLE),
        ("顺子9", Reason.NOT_A_COMBINATION),
        ("full house 33", Reason.NOT_A_COMBINATION),
        ("straight flush 6789T", Reason.NOT_A_COMBINATION),
        ("three 3s", Reason.NOT_IN_HAND),
        ("对K", Reason.NOT_IN_HAND),
        ("对5", Reason.AMBIGUOUS),
    ],
)
def test_refusal(text, reason):
    with pytest.raises(IllegalMove) as refusal:
        read_move(text, LEADING)
    assert refusal.value.reason is reason


def refusal_of(text, view=LEADING):
    with pytest.raises(IllegalMove) as refusal:
        read_move(text, view)
    return refusal.value


def test_a_play_called_by_the_wrong_kind_is_refused_with_what_it_is():
    refusal = refusal_of("flush 6h 7d 8h 9h ts")
    assert (refusal.reason, refusal.named) == (Reason.NOT_A_COMBINATION, Kind.FLUSH)
    assert refusal.cards == from_codes("6H 7D 8H 9H TS")
    assert [play.kind for play in refusal.choices] == [Kind.STRAIGHT]
    assert len(refusal_of("葫芦 6789T").choices) == 2


def test_cards_that_make_no_play_are_not_blamed_on_their_name():
    refusal = refusal_of("flush 6h 7d 8h 9h 3s")
    assert (refusal.reason, refusal.named, refusal.choices) == (Reason.NOT_A_COMBINATION, None, ())


WORDS = st.sampled_from(sorted({*SUITS, *RANKS, *SETS, *KINDS, *FILLERS, " ", ",", "\ufe0f"}))


@settings(max_examples=1500)
@given(st.text() | st.lists(WORDS, max_size=12).map("".join))
def test_any_text_is_a_legal_move_or_a_refusal(text):
    try:
        move = read_move(text, LEADING)
    except IllegalMove:
        return
    assert move in LEADING.legal()
