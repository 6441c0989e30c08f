from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.service import snapshot
from bot.tables import panels
from bot.tables.contest import Closing
from tests.support.strategies import CHAT, PEOPLE, random_tables, rules


def reloaded(table):
    return snapshot.decode(
        table.id,
        table.version,
        snapshot.encode(table),
        lambda ids: {person.id: person for person in PEOPLE if person.id in ids},
        lambda _: {CHAT.id: CHAT},
        lambda through: table.match.scores[:through],
    )


@pytest.mark.slow
@settings(max_examples=25)
@given(rules(), st.integers(0, 2**32).map(Random))
def test_a_saved_table_reloads_equal(rules, random):
    for table in random_tables(rules, random):
        assert reloaded(table) == table
        if table.on_turn is not None:
            picks = table.match.deal.hands[0][:2]
            busy = panels.pick(table, 5.5, 1, table.turn.deal, picks, on=True)
            busy = replace(busy, kicked=("46f088e0d361fde8",), prompted_at=3.25, warned=True)
            busy = busy.with_seat(1, passes_until_lead=True)
            busy = replace(busy, queue=busy.seats[:2], reserved=(3,), closing=Closing(6.5, 9.0))
            busy = busy.with_seat(2, auto_pass=True).with_alerts({1})
            assert reloaded(busy) == busy
            assert reloaded(busy).closing.at == 9.0
