import random
import statistics

import pytest

from benchmarks.lengths import deals_in_a_match
from bot.game import Rules, from_codes
from bot.game.scoring import penalty_for
from bot.screens.match_length import _hand_like, _mean_deals, hand_code, match_length


def deals(**options):
    return match_length(Rules.of({"preset": "hong_kong", "cap": 50, **options}), 4).deals


@pytest.mark.slow
@pytest.mark.parametrize("players", [4, 2])
def test_the_estimate_agrees_with_whole_matches(players):
    rules, chance = Rules.of({"preset": "taiwan", "cap": 30, "players": players}), random.Random(1)
    played = [deals_in_a_match(rules, chance) for _ in range(40)]
    margin = 3 * statistics.stdev(played) / len(played) ** 0.5
    assert match_length(rules, players).deals == pytest.approx(statistics.fmean(played), abs=margin)


def test_each_option_that_scores_or_ends_a_match_moves_the_estimate():
    assert deals(cap=30) < deals() < deals(cap=100)
    assert deals(twos="each") < deals() < deals(multipliers="10_13") < deals(multipliers="none")
    assert deals(cap_on="net", scoring="pairwise") < deals(cap_on="net")
    assert deals(multipliers="none") < deals(multipliers="none", cap_on="net")
    assert deals(players=3) != deals()
    assert 4 < deals(deals=5) < 5
    assert deals(cap=None, deals=20) == 20


def test_people_take_longer_than_computers_and_the_answer_never_varies():
    first = match_length(Rules(), 4)
    _mean_deals.cache_clear()
    assert match_length(Rules(), 4) == first
    assert match_length(Rules(), 1).minutes < first.minutes


@pytest.mark.parametrize("twos", ["each", "spade"])
@pytest.mark.parametrize("codes", ["4D", "2S", "2D 2C 2H 2S 5C", "2D 2S 4D 5D 6D 7D 8D 9D TD JD"])
def test_a_sampled_hand_costs_what_the_real_one_did(codes, twos):
    hand, rules = from_codes(codes), Rules(twos=twos)
    assert penalty_for(rules, _hand_like(hand_code(hand))) == penalty_for(rules, hand)
