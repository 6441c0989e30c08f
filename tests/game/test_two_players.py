"""Two players: 26 cards that nobody holds, and an opening card that only the leader knows."""

from random import Random

import pytest

from bot.game import PRESETS, Deal, Rules, deal_out, from_codes, replay, to_record
from tests.support.hands import TWO_HANDS
from tests.support.strategies import random_match

HONG_KONG = Rules.of({"preset": "hong_kong", "players": 2})
OPENING = Deal.begin(HONG_KONG, TWO_HANDS)
BELOW_THE_OPENING = set(from_codes("3D 3C 3H 3S 4D 4C 4H 4S 5D"))


@pytest.mark.parametrize("preset", PRESETS)
def test_each_gets_13_of_all_52_in_turn(preset):
    rules = Rules.of({"preset": preset, "players": 2})
    cards = Random(1).sample(rules.deck, 52)
    assert [*map(set, deal_out(cards, 1, rules))] == [set(cards[1:26:2]), set(cards[0:26:2])]


def test_only_the_leader_knows_the_opening_card_until_it_is_played():
    (lowest,) = from_codes("5C")
    assert OPENING.public.leader == 1
    assert [OPENING.view(seat).required_card for seat in (0, 1)] == [None, lowest]
    assert OPENING.public.opening_card is None
    assert OPENING.public.unplayed == set(HONG_KONG.deck)
    opened = OPENING.play(from_codes("5C 5S"))
    assert opened.public.opening_card == lowest
    assert opened.rewound(0) == OPENING


def test_whoever_knows_the_opening_card_knows_that_nothing_lower_was_dealt():
    assert OPENING.view(0).unseen >= BELOW_THE_OPENING
    assert len(OPENING.view(1).unseen) == 39 - len(BELOW_THE_OPENING)
    opened = OPENING.play(from_codes("5C"))
    assert set(HONG_KONG.deck) - opened.public.unplayed == {*BELOW_THE_OPENING, *from_codes("5C")}


def test_a_lead_by_the_last_winner_rules_nothing_out():
    led = Deal.begin(HONG_KONG, TWO_HANDS, leader=0).play(from_codes("KS"))
    assert len(led.public.unplayed) == 51


def test_a_pass_is_not_proven_while_an_undealt_card_could_answer():
    """Under the default ranks, the 3s are highest, and here none was dealt."""
    free = Deal.begin(Rules(players=2, must_beat=False), TWO_HANDS, leader=0).play(from_codes("2S"))
    assert not free.on_turn().plays()
    assert not free.public.must_pass(1)
    assert Deal.begin(HONG_KONG, TWO_HANDS, leader=0).play(from_codes("2S")).public.must_pass(1)


@pytest.mark.parametrize("preset", PRESETS)
def test_no_card_that_is_held_is_ever_ruled_out_and_the_record_replays(preset):
    rules, finished = Rules.of({"preset": preset, "players": 2, "deals": 3}), []
    for match in random_match(rules, Random(preset)):
        for seat in (0, 1):
            assert match.view(seat).unseen >= set(match.deal.hands[1 - seat])
        finished += [match.deal] * (match.deal.public.winner is not None)
    assert [*replay(to_record(rules, finished))][-1] == match
