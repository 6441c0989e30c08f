"""The options beyond the default game, checked by arithmetic and by brute force."""

import itertools
from collections import Counter
from math import comb
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.game import (
    PRESETS,
    BadRecord,
    BadRules,
    IllegalMove,
    Kind,
    Match,
    Reason,
    Rules,
    combination,
    deal_out,
    from_codes,
    read_move,
    replay,
    to_record,
)
from bot.game.combinations import answers_in, can_answer, combinations_in
from bot.game.scoring import Penalty, penalty_for
from bot.game.views import PassKind
from tests.support.strategies import random_match, rules, shuffled

SEEDS = st.integers(0, 2**32).map(Random)
RUNS = {"tiantian": 9, "hong_kong": 10, "taiwan": 10, "mainland": 10, "pusoy_dos": 11, "capsa": 8}


def preset(name, **options):
    return Rules.of({"preset": name, **options})


@pytest.mark.parametrize("name", PRESETS)
def test_five_card_plays_by_kind_equal_the_arithmetic(name):
    rules, runs = preset(name), RUNS[name]
    plays = combinations_in.__wrapped__(rules.deck, 5, rules.ranking)
    assert Counter(play.kind for play in plays) == Counter(
        {
            Kind.STRAIGHT: runs * (4**5 - 4),
            Kind.FLUSH: 0 if name == "taiwan" else 4 * (comb(13, 5) - runs),
            Kind.FULL_HOUSE: 13 * comb(4, 3) * 12 * comb(4, 2),
            Kind.FOUR_WITH_ONE: 13 * 48,
            Kind.STRAIGHT_FLUSH: 4 * runs,
        }
    )


@settings(max_examples=30)
@given(rules(), SEEDS)
def test_a_hand_lists_exactly_the_combinations_it_holds(rules, random):
    hand = shuffled(rules, random)[0]
    for size in range(1, 6):
        made = (combination(cards, rules) for cards in itertools.combinations(hand, size))
        listed = combinations_in(hand, size, rules.ranking)
        assert Counter(listed) == Counter(filter(None, made))
        assert not any(a.beats(b) for a, b in itertools.pairwise(listed))


@settings(max_examples=60)
@given(rules(), SEEDS)
def test_the_quick_check_for_an_answer_agrees_with_listing_them(rules, random):
    ranking, cards = rules.ranking, random.sample(rules.deck, 38)
    theirs = [combinations_in(tuple(cards[:20]), size, ranking) for size in ranking.sizes]
    by_kind = itertools.groupby(itertools.chain(*theirs), lambda play: play.kind)
    for plays in (list(plays) for _, plays in by_kind):
        for top in (plays[0], random.choice(plays), plays[-1]):
            for held in (4, 9, 14, 18):
                hand = tuple(cards[20 : 20 + held])
                answers = answers_in(hand, top, ranking)
                for most in (1, 2, 4, 5):
                    expected = any(len(answer) <= most for answer in answers)
                    assert can_answer(hand, top, ranking, most) == expected


def test_the_quick_check_tries_the_best_suit_of_a_run():
    rules = preset("hong_kong")
    top = combination(from_codes("3D 4D 5D 6C 7H"), rules)
    assert can_answer(from_codes("3C 4C 5C 6H 7D 7S"), top, rules.ranking)


@settings(max_examples=25)
@given(rules(longest=1).filter(lambda r: r.deals), SEEDS)
def test_what_a_bystander_concludes_about_a_pass_is_true(rules, random):
    kinds = []
    for match in random_match(rules, random):
        public = match.deal.public
        if public.turn is not None:
            view = match.deal.on_turn()
            assert not (public.must_pass(view.seat) and view.plays())
            unlocked = PassKind.UNABLE if rules.must_beat else PassKind.CHOSEN
            kinds.append(PassKind.LOCKED if view.locked_out else unlocked)
    passes = [at for at, move in enumerate(public.moves) if move is None]
    assert [public.pass_kind(at) for at in passes] == [kinds[at] for at in passes]


def opened(name, *moves):
    """Seat 0 holds the lowest thirteen cards, and seat 3 the highest."""
    rules = preset(name)
    cards = rules.ranking.cards
    match = Match.begin(rules, [cards[start : start + 13] for start in range(0, 52, 13)])
    for move in moves:
        match = match.play(read_move(move, match.on_turn()))
    return match


@pytest.mark.parametrize(
    ("name", "highest", "proven"),
    [("hong_kong", "2S", True), ("hong_kong", "2H", False), ("taiwan", "2S", False)],
)
def test_the_highest_card_proves_every_pass_unless_a_bomb_may_follow(name, highest, proven):
    public = opened(name, "3C" if name == "taiwan" else "3D", "p", "p", highest).deal.public
    assert public.must_pass(0) == proven


def test_a_pass_locks_until_the_next_lead_even_for_cards_not_held():
    match = opened("capsa", "3D", "pass", "9S", "pass", "pass")
    assert match.on_turn().legal() == [None]
    for text in ("9D", "2S", "22"):
        with pytest.raises(IllegalMove) as refusal:
            read_move(text, match.on_turn())
        assert refusal.value.reason is Reason.LOCKED_OUT
    assert not any(map(match.play(None).play(from_codes("TD")).deal.public.locked_out, range(4)))


@pytest.mark.parametrize("first", range(3))
@pytest.mark.parametrize("last", ["3D", "9S"])
def test_of_three_players_whoever_holds_the_lowest_card_holds_eighteen(first, last):
    rules = preset("hong_kong", players=3)
    cards = sorted(Random(1).sample(rules.deck, 52), key=lambda card: str(card) == last)
    hands = deal_out(cards, first, rules)
    (longest,) = (hand for hand in hands if len(hand) == 18)
    assert set(from_codes(f"3D {last}")) <= set(longest)
    assert (last != "3D") or from_codes("3C")[0] in longest
    assert cards[0] in hands[first]


def test_a_record_whose_eighteen_cards_lack_the_lowest_is_bad():
    rules = preset("hong_kong", players=3)
    cards = [str(card) for card in rules.ranking.cards]
    hands = [" ".join(hand) for hand in (cards[:17], cards[17:34], cards[34:])]
    record = {"version": 1, "rules": {"preset": "hong_kong", "players": 3}}
    with pytest.raises(BadRecord, match="hand 0 has 17 cards, not 18, since it holds 3D"):
        list(replay(record | {"deals": [{"hands": hands}]}))


@pytest.mark.parametrize(
    ("name", "cards", "penalty"),
    [
        ("taiwan", "2D 2C 2H 2S 3D 4D 5D 6D 7D 8D", Penalty(10, 2, 16)),
        ("mainland", "2S 3D 4D 5D 6D 7D 8D", Penalty(7, 1, 1)),
        ("mainland", "2S 2H 3D 4D 5D 6D 7D 8D", Penalty(8, 2, 2)),
        ("pusoy_dos", "2S 2H 3D 4D 5D 6D 7D 8D 9D TD", Penalty(10, 1, 1)),
    ],
)
def test_a_penalty_keeps_its_factors_apart(name, cards, penalty):
    assert penalty_for(preset(name), from_codes(cards)) == penalty


def test_a_record_names_a_later_option_only_when_it_is_not_the_default():
    first_release = {"players", "first_lead", "scoring", "cap", "cap_on", "deals"}
    first_release |= {"must_beat", "last_card_rule"}
    assert to_record(Rules(), [])["rules"].keys() == first_release
    assert to_record(Rules(bombs=True), [])["rules"].keys() == first_release | {"bombs"}


@pytest.mark.parametrize("name", ["macau", "", None, ["taiwan"]])
def test_an_unknown_preset_is_refused_with_the_choices(name):
    with pytest.raises(BadRules, match="preset must be tiantian / hong_kong / taiwan"):
        preset(name)
