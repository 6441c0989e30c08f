import itertools
import random
from collections import Counter

import numpy as np
import pytest

from bot.computer.hard.opponent_model import OpponentModel
from bot.computer.hard.sampling import sample_hands, sharings
from bot.computer.masks import mask_of
from bot.computer.styles import at_random, bold, greedy
from bot.game import Deal, Rules, from_codes
from tests.computer.positions import (
    EVERY_RULES,
    HONG_KONG,
    cards_in,
    decisions,
    fitting_deals,
    hands_in,
    masks_of,
    with_hands,
)
from tests.support.hands import HANDS
from tests.support.strategies import shuffled


@pytest.mark.parametrize("rules", EVERY_RULES)
def test_every_guess_fits_every_pass_and_last_card_play(rules):
    for deal in decisions(rules, 1)[::-7]:
        view = deal.on_turn()
        guesses = sample_hands(view, 4, np.random.default_rng(0)).T
        assert len(guesses) == 4
        for hands in guesses:
            assert with_hands(deal, hands_in(hands, rules)).on_turn() == view


def test_every_deal_that_fits_is_about_equally_likely():
    for deal in (decisions(Rules(players=3), seed)[-1] for seed in itertools.count()):
        if (ways := sharings(deal.on_turn())) <= 35:
            fitting = {other.hands for other in fitting_deals(deal)}
            if 3 <= len(fitting) < ways:
                break
    guesses = sample_hands(deal.on_turn(), 300 * len(fitting), np.random.default_rng(0))
    drawn = Counter(tuple(map(cards_in, hands)) for hands in guesses.T)
    assert set(drawn) == fitting
    assert all(230 < times < 370 for times in drawn.values())


def test_someone_who_played_high_is_less_often_guessed_to_hold_a_lower_answer():
    deal = Deal.begin(Rules(), HANDS).play(from_codes("4D")).play(from_codes("6D"))
    view, lower = deal.on_turn(), mask_of(from_codes("4C 4H 5D 5C 5H"), Rules().ranking)

    def overlooked(*likelihood):
        guesses = sample_hands(view, 200, np.random.default_rng(0), *likelihood)
        return (guesses[1] & lower != 0).mean()

    assert overlooked(OpponentModel(view).likelihood) < overlooked() - 0.2


def test_a_pass_by_choice_makes_an_answer_less_likely_but_not_impossible():
    deal = Deal.begin(Rules(must_beat=False), HANDS, leader=0)
    view = deal.play(from_codes("3C")).play(None).on_turn()

    def answers(*likelihood):
        guesses = sample_hands(view, 200, np.random.default_rng(0), *likelihood)
        return (guesses[1] >> 50 != 0).mean()

    assert 0 < answers(OpponentModel(view).likelihood) < answers() - 0.15


def test_a_seat_that_always_plays_low_is_told_from_those_that_do_not():
    styles, chances = [greedy, greedy, bold, at_random], []
    for seed in range(10):
        deal = Deal.begin(HONG_KONG, shuffled(HONG_KONG, random.Random(seed)))
        while min(deal.public.counts) > 3:
            deal = deal.play(styles[deal.public.turn](deal.on_turn()))
        chances.append(OpponentModel(deal.view(0)).simple_chance(masks_of(deal))[1:, 0])
    low, *others = np.mean(chances, axis=0)
    assert low > 0.7
    assert max(others) < 0.25
