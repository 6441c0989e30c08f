from dataclasses import fields, replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.tournament import stored as tournament_snapshot
from bot.features.tournament.tournament import Entrant, Round, RoundTable, Tournament
from bot.service import snapshot, stored
from bot.tables import panels
from bot.tables.contest import Board, Closing
from bot.tables.seat import PanelState, Seat
from bot.tables.table import Table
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


def names(kind):
    return {field.name for field in fields(kind)}


@pytest.mark.parametrize(
    ("kinds", "model", "kept_elsewhere"),
    [
        ([Table], stored.StoredTable, {"id", "version", "match"}),
        ([Seat, PanelState], stored.StoredSeat, {"panel"}),
        ([Board], stored.StoredBoard, set()),
        ([Tournament], tournament_snapshot.StoredTournament, {"id", "version"}),
        ([Entrant], tournament_snapshot.StoredEntrant, set()),
        ([Round], tournament_snapshot.StoredRound, set()),
        ([RoundTable], tournament_snapshot.StoredRoundTable, set()),
    ],
)
def test_every_field_is_stored(kinds, model, kept_elsewhere):
    assert set().union(*map(names, kinds)) - model.model_fields.keys() == kept_elsewhere
