"""How many votes end a match, and what a kick does to that."""

import pytest

from bot.service import dealing
from bot.tables import moderation, turns
from bot.tables.contest import Actor, Ending
from bot.tables.options import Options
from bot.tables.seat import Control
from tests.support.strategies import PEOPLE, lobby


def match(people=4):
    return dealing.start(lobby(Options(), PEOPLE[:people]), 0.0, Actor(1))


@pytest.mark.parametrize(("people", "needed"), [(1, 1), (2, 2), (3, 2), (4, 3)])
def test_it_takes_a_majority_of_the_people_at_the_table(people, needed):
    assert match(people).end_votes == (0, needed)


def test_a_rated_match_ends_at_the_third_vote_even_if_the_first_is_the_hosts():
    table = match()
    for person in PEOPLE[:3]:
        assert table.ending is None
        table = moderation.request_end(table, 1.0, Actor(person.id))
    assert table.ending is Ending.STOPPED


@pytest.mark.parametrize(("control", "needed"), [(Control.PLAYER, 3), (Control.AWAY, 2)])
def test_kicking_an_opponent_lowers_the_votes_needed_only_if_they_were_away(control, needed):
    table = turns.set_control(match(), 3, control, 1.0)
    assert moderation.kick(table, 2.0, Actor(1), 4).end_votes == (0, needed)
