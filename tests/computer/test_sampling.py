import itertools
from collections import Counter

import numpy as np
import pytest

from bot.computer.hard.opponent_model import OpponentModel
from bot.computer.hard.sampling import sample_hands
from bot.computer.masks import mask_of
from bot.game import Deal, IllegalMove, Rules, from_codes
from tests.computer.positions import EVERY_RULES, cards_in, decisions, hands_in, with_hands
from tests.support.hands import HANDS


@pytest.mark.parametrize("rules", EVERY_RULES)
def test_every_guess_fits_every_pass_and_last_card_play(rules):
    for deal in decisions(rules, 1)[::-7]:
        view = deal.on_turn()
        guesses = sample_hands(view, 4, np.random.default_rng(0)).T
        assert len(guesses) == 4
        for hands in guesses:
            assert with_hands(deal, hands_in(hands, rules)).on_turn() == view


def test_every_deal_that_fits_is_about_equally_likely():
    late = (decisions(Rules(players=3), seed)[-1] for seed in itertools.count())
    for deal in late:
        seat = deal.public.turn
        first, second = (other for other in range(3) if other != seat)
        hidden = {*deal.hands[first], *deal.hands[second]}
        if not 5 <= len(hidden) <= 7:
            continue
        ways = list(itertools.combinations(sorted(hidden), len(deal.hands[first])))
        fitting = set()
        for cards in ways:
            hands = {seat: deal.hands[seat], first: cards, second: hidden - set(cards)}
            try:
                with_hands(deal, [hands[each] for each in range(3)])
            except IllegalMove:
                continue
            fitting.add(cards)
        if 3 <= len(fitting) < len(ways):
            break
    guesses = sample_hands(deal.on_turn(), 300 * len(fitting), np.random.default_rng(0))
    drawn = Counter(map(cards_in, guesses[first]))
    assert set(drawn) == fitting
    assert all(230 < times < 370 for times in drawn.values())


def test_someone_who_played_high_is_less_often_guessed_to_hold_a_lower_answer():
    deal = Deal.begin(Rules(), HANDS).play(from_codes("4D")).play(from_codes("6D"))
    view, lower = deal.on_turn(), mask_of(from_codes("4C 4H 5D 5C 5H"), Rules().ranking)

    def overlooked(*likelihood):
        guesses = sample_hands(view, 200, np.random.default_rng(0), *likelihood)
        return (guesses[1] & lower != 0).mean()

    assert overlooked(OpponentModel(view).likelihood) < overlooked() - 0.2
