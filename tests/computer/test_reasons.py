"""Whatever a lesson or a hint can say is true of the cards, under any rules."""

import itertools
import random

import pytest

from bot.computer import hints
from bot.computer.faults import Fault, faults
from bot.computer.hints import Why
from bot.game import Deal, deal_out
from tests.computer.judge import Judge
from tests.computer.positions import EVERY_RULES
from tests.support.strategies import shuffled

MOVES, PAIRS = 6, 10
"""How many are tried in each position."""


def clumped(rules, chance):
    """Hands rich in fours and full houses, in which one combination overlaps another."""
    ranks = sorted({card.rank for card in rules.deck})
    place = {rank: chance.uniform(0, 13) for rank in ranks}
    cards = sorted(rules.deck, key=lambda card: chance.gauss(place[card.rank], 1.5))
    each = len(cards) // rules.players
    in_turn = [cards[seat * each + n] for n in range(each) for seat in range(rules.players)]
    return deal_out([*in_turn, *cards[len(in_turn) :]], rules=rules)


def turns(rules, seed):
    """Each turn of two random deals, with some of the moves on offer."""
    chance = random.Random(f"{rules} {seed}")
    for hands in (shuffled(rules, chance), clumped(rules, chance)):
        deal = Deal.begin(rules, hands)
        while deal.public.winner is None:
            legal = deal.on_turn().legal()
            yield Judge(deal), chance.sample(legal, min(len(legal), MOVES))
            deal = deal.play(chance.choice(legal))


def judged_lessons(rules, seed):
    for judge, moves in turns(rules, seed):
        for played, better in itertools.islice(itertools.permutations(moves, 2), PAIRS):
            if judge.rest(played):  # Going out is never a mistake.
                for why in faults(judge.view, played, better):
                    true = judge.lesson_is_true(played, better, why)
                    yield why.fault, true, (judge.view, played, better, why)


def judged_hints(rules, seed):
    for judge, moves in turns(rules, seed):
        for move in moves:
            found = hints.explain(judge.view, move)
            yield found.why, judge.hint_is_true(*found[:3]), (judge.view, found)


@pytest.mark.parametrize(
    ("judged", "reasons"),
    [
        (judged_lessons, set(Fault) - {Fault.UNEXPLAINED}),
        # These tell of the search, and not of the cards.
        (judged_hints, set(Why) - {Why.BEATS_RIVAL, Why.BEST_ON_AVERAGE, Why.FOR_THE_MATCH}),
    ],
)
@pytest.mark.slow
def test_every_reason_is_given_somewhere_and_is_true_wherever_it_is(judged, reasons):
    verdicts = [verdict for rules in EVERY_RULES for verdict in judged(rules, seed=0)]
    assert {reason: where for reason, true, where in verdicts if not true} == {}
    assert {reason for reason, _, _ in verdicts} == reasons
