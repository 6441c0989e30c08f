import random

import numpy as np
import pytest

from bot.computer.hard import numbering
from bot.computer.hard.batch import Batch
from bot.computer.hard.batch import greedy as batch_greedy
from bot.computer.hard.numbering import PASS, number_of
from bot.computer.hard.sampling import known_limits
from bot.computer.masks import mask_of
from bot.computer.styles import greedy
from bot.game import Deal, Rules, deck
from bot.game.combinations import combinations_in
from bot.game.scoring import score_deal
from tests.computer.positions import EVERY_RULES, cards_in, decisions


def masks(deals):
    return np.array([[mask_of(hand) for hand in deal.hands] for deal in deals]).T


def deals_of(batch, leader=None):
    return [Deal.begin(batch.rules, map(cards_in, hands), leader) for hands in batch.hands.T]


def legal_in(batch_moves, deal):
    return set(batch_moves.play[batch_moves.deal == deal].tolist()) or {PASS}


def test_the_numbers_that_answer_a_play_are_those_that_beat_it():
    chance = random.Random(0)
    plays = [
        play
        for size in Rules().ranking.sizes
        for play in combinations_in(deck(4), size, Rules().ranking)
    ]
    assert [number_of(play) for play in plays] == list(range(1, numbering.COUNT))
    for top in plays[:200] + chance.sample(plays, 300):
        first, end = numbering.ANSWERS_FROM[number_of(top)], numbering.ANSWERS_TO[number_of(top)]
        for number in {first - 1, first, end - 1, end} - {numbering.COUNT}:
            assert plays[number - 1].beats(top) == (first <= number < end)


@pytest.mark.parametrize("rules", EVERY_RULES)
@pytest.mark.parametrize("needs_4d", [True, False])
def test_the_fast_loop_allows_shows_and_scores_what_the_rules_do(rules, needs_4d):
    chance = random.Random(1)
    batch = Batch.shuffled(rules, 8, np.random.default_rng([EVERY_RULES.index(rules), needs_4d]))
    batch.needs_4d = needs_4d
    deals = deals_of(batch, None if needs_4d else 0)
    while batch.live.any():
        batch_moves, plays = batch.legal_moves(), np.full(batch.size, PASS)
        for index in np.flatnonzero(batch.live):
            legal = deals[index].on_turn().legal()
            assert legal_in(batch_moves, index) == set(map(number_of, legal))
            move = chance.choice(legal)
            deals[index], plays[index] = deals[index].after([move]), number_of(move)
        batch.move(plays)
        assert batch.live.tolist() == [deal.public.winner is None for deal in deals]
    for index, deal in enumerate(deals):
        assert tuple(batch.nets()[:, index]) == score_deal(rules, deal.hands).net
        assert (batch.limits[..., index] == known_limits(deal.public)).all()


@pytest.mark.parametrize("rules", EVERY_RULES)
def test_a_resumed_batch_carries_on_as_the_deal_would(rules):
    for deal in decisions(rules, 0)[::4]:
        batch = Batch.resumed(deal.public, masks([deal]), known_limits(deal.public))
        batch.play_out(batch_greedy)
        while deal.public.winner is None:
            deal = deal.play(greedy(deal.on_turn()))
        assert (batch.hands == masks([deal])).all()


def test_a_shuffled_batch_shares_out_the_deck():
    batch = Batch.shuffled(Rules(players=3), 50, np.random.default_rng(0))
    assert {deal.public.turn for deal in deals_of(batch)} == {0}
