from dataclasses import replace
from random import Random
from statistics import median

from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.buzzes import count
from bot.game import Rules
from bot.service import dealing
from bot.tables import passing
from bot.tables.contest import Actor
from bot.tables.options import Options
from bot.tables.tempo import tempo_of
from tests.support.strategies import PEOPLE, lobby, random_tables, rules


def test_under_hong_kong_rules_only_turns_with_a_play_buzz():
    options = Options().amended({"preset": "hong_kong"})
    on, off = (count(options, 12, pass_when_unable=each) for each in (True, False))
    assert on.buzzes == on.with_a_play < off.buzzes < off.turns


def test_the_wait_varies_like_a_persons_between_tables_that_are_alike_in_public():
    table = lobby(Options(Rules(must_beat=False)))
    dealt = [dealing.start(table, 1.0, Actor(PEOPLE[0].id)) for _ in range(300)]
    waits = [passing.seconds_before_passing(each) for each in dealt]
    assert len(set(waits)) == len(waits)
    assert 1.5 <= min(waits) < 2.5 < median(waits) < 8 < max(waits) <= 15
    assert 30 - tempo_of(30).warning > passing.SLOWEST + passing.CALLED_SECONDS
    # It owes nothing to the cards.
    assert passing.seconds_before_passing(replace(dealt[0], match=dealt[1].match)) == waits[0]


@settings(max_examples=20)
@given(rules(longest=1).filter(lambda r: r.deals), st.integers(0, 2**32).map(Random))
def test_the_passes_told_as_forced_are_just_those_that_nobody_was_asked_for(rules, random):
    tables = list(random_tables(rules, random))
    asked = {table.turn.move for table in tables if table.on_turn is not None}
    deal = tables[-1].match.deal.public
    assert {at for at in range(len(deal.moves)) if not passing.was_forced(deal, at)} == asked
