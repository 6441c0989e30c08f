"""A picture has the names that its text has, even once a filter has refused them."""

from dataclasses import replace
from random import Random

import pytest

from bot.delivery import recipients
from bot.game import Rules
from bot.languages import Language
from bot.screens.names import pictured
from bot.tables.views import ResultView, table_view
from tests.support.strategies import PEOPLE, random_tables


@pytest.mark.parametrize("nameless", [False, True])
def test_pictures_name_the_players_as_the_text_does(nameless):
    _, first, *_, last = random_tables(Rules(deals=1), Random(1), PEOPLE)
    *_, reader = recipients.recipients_of(first, "test")
    view, deal = table_view(last), last.match.deal
    ended = ResultView(1, view.options, view.players, deal.public, deal.hands, last.match.scores)
    board, ending = (
        recipients.live_screen(table, reader, 0, {}, nameless=nameless) for table in (first, last)
    )
    result = recipients.result_screen(ended, reader, nameless=nameless)
    names = tuple(f"Player {n}" if nameless else each.name for n, each in enumerate(PEOPLE[:4], 1))
    assert tuple(seat.name for seat in board.picture.seats) == names
    assert result.picture.names == ending.picture.names == names
    assert all(name in screen.text for name in names for screen in (board, result, ending))


def test_the_panels_picture_names_the_others():
    _, table, *_ = random_tables(Rules(deals=1), Random(1), PEOPLE)
    reader, *_ = recipients.recipients_of(table, "test")
    opponents = recipients.live_screen(table, reader, 0, {}).picture.opponents
    assert [each.name for each in opponents] == [PEOPLE[seat].name for seat in (3, 2, 1)]


def test_a_name_that_cannot_be_drawn_gives_way_to_the_seats_number():
    people = [
        replace(p, name=n) for p, n in zip(PEOPLE, ("🐯🐯", "محمد", "🐯 Cai", "美"), strict=False)
    ]
    _, table, *_ = random_tables(Rules(deals=1), Random(1), people)
    *_, reader = recipients.recipients_of(table, "test")
    seats = recipients.live_screen(table, reader, 0, {}).picture.seats
    assert [seat.name for seat in seats] == ["Player 1", "Player 2", "🐯 Cai", "美"]


def test_names_that_differ_only_in_what_cannot_be_drawn_give_way_too():
    who = ["Ann 🐯", "Ann 🐰", "Ann", "Bo 🐯"]
    assert pictured(who, Language.ENGLISH) == ("Player 1", "Player 2", "Ann", "Bo 🐯")
