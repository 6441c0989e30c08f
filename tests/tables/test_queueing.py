"""Who waits, who is offered a seat, and who gives one up."""

from dataclasses import replace

import pytest

from bot.delivery.recipients import live_screen, recipients_of
from bot.features.tournament.mode import InRound, TournamentProblem
from bot.game import Rules, Score
from bot.languages import Language
from bot.screens import notices
from bot.service import dealing
from bot.tables import moderation, queueing, seating, turns
from bot.tables.contest import Actor, Ending
from bot.tables.options import Options
from bot.tables.participants import Person
from bot.tables.problems import Problem
from bot.tables.views import panel_view, table_view
from tests.support.fitting import assert_fits
from tests.support.steps import buzzed, refusal, screen_of, stepped
from tests.support.strategies import CHAT, PEOPLE, lobby

EVERYONE = {n: Person(n, "test", str(n), f"P{n}", dm_id=str(n)) for n in range(1, 13)}
EVERYONE |= {person.id: person for person in PEOPLE}


def joined(table, *ids, now=1.0):
    for person_id in ids:
        table = stepped(table, dealing.join, now, EVERYONE[person_id], CHAT)
    return table


def match(people=4):
    return stepped(lobby(Options(), PEOPLE[:people]), dealing.start, 0.0, Actor(1))


def scored(table, net, penalty=(0, 0, 0, 0)):
    return replace(table, match=replace(table.match, scores=(Score(penalty=penalty, net=net),)))


def test_the_queue_has_an_order_and_a_limit():
    table = joined(match(), *range(5, 11))
    assert "Queue: P5, P6, P7, P8, P9, P10" in screen_of(table, CHAT).text
    assert "number 2 in the queue" in screen_of(table, EVERYONE[6]).text
    assert refusal(joined, table, 11) is Problem.TABLE_FULL
    assert refusal(joined, table, 6) is Problem.IN_QUEUE
    table = joined(seating.leave(table, 2.0, 5), 11)
    assert list(table.waiting) == [6, 7, 8, 9, 10, 11]


def test_someone_waiting_has_no_cards_no_vote_and_no_pause():
    table = joined(match(), 5)
    view = panel_view(table, 5, 1.0)
    assert (view.seat, view.cards) == (None, None)
    assert table.end_votes == match().end_votes
    assert refusal(moderation.request_end, table, 1.0, Actor(5)) is Problem.IN_QUEUE
    assert refusal(turns.play, table, 1.0, 5, "4d") is Problem.IN_QUEUE


def test_a_tournaments_table_has_no_queue():
    table = replace(match(), mode=InRound(1, 1))
    assert refusal(joined, table, 5) is TournamentProblem.ORGANISER_ONLY


def test_a_freed_seat_is_held_for_the_first_in_the_queue_and_later_for_nobody():
    before = joined(lobby(Options()), 5, 6)
    table = stepped(before, seating.leave, 100.0, 2)
    assert buzzed(before, table) == {5}
    assert 5 not in table.members
    assert refusal(joined, table, 6, now=399) is Problem.IN_QUEUE
    assert list(joined(table, 7, now=399).waiting) == [5, 6, 7]
    assert list(joined(table, 5, now=399).members) == [1, 3, 4, 5]
    assert list(joined(table, 6, now=400).members) == [1, 3, 4, 6]
    assert buzzed(table, stepped(table, seating.leave, 101.0, 5)) == {6}
    assert buzzed(table, stepped(table, moderation.kick, 101.0, Actor(1), 5)) == {6}


def test_dealing_without_someone_who_was_offered_a_seat_leaves_them_a_computers():
    table = seating.leave(joined(lobby(Options()), 5), 2.0, 2)
    table = dealing.start(table, 3.0, Actor(1))
    assert not table.rated
    assert [seat.person.id for seat in joined(table, 5, now=4.0).newcomers] == [5]


def test_a_fourth_seat_is_offered_to_the_queue():
    before = joined(lobby(Options(Rules(players=3))), 5, 6)
    assert buzzed(before, stepped(before, seating.set_options, 2, Actor(1), {"players": "4"})) == {
        5
    }


def test_a_leaver_whose_spare_seat_is_promised_waits_and_sees_no_hand():
    table = joined(match(people=3), 4)
    table = table.with_seat(3, person=EVERYONE[4], control=table.newcomers[0].control)
    table = joined(seating.leave(replace(table, newcomers=()), 2.0, 4), 5, 4, now=3.0)
    assert list(table.waiting) == [4]
    assert panel_view(table, 4, 3.0).cards is None
    table = joined(seating.leave(table, 4.0, 5), 4, now=5.0)
    assert (table.line.queue, table.require_seat(4)) == ((), 3)


def test_a_lobby_lasts_while_anyone_waits_and_the_first_to_sit_is_its_host():
    table = joined(lobby(Options()), 5, 6)
    for person in PEOPLE:
        table = seating.leave(table, 2.0, person.id)
    assert refusal(dealing.start, table, 3.0, Actor(9, CHAT.id)) is Problem.NOT_SEATED
    assert joined(table, 6, now=3.0).host_id == 6
    assert seating.leave(seating.leave(table, 3.0, 5), 3.0, 6).ending is Ending.DESERTED


@pytest.mark.parametrize(
    ("net", "penalty", "leavers", "waiting", "entering", "loser"),
    [
        ((9, -1, -5, -3), (0, 1, 5, 3), (), (5, 6), (5,), 3),
        ((9, -4, -4, -1), (0, 9, 4, 1), (), (5,), (5,), 2),
        ((9, -4, -4, -1), (0, 4, 4, 1), (), (5,), (5,), 3),
        ((9, -4, -4, -1), (0, 4, 9, 1), (2,), (5, 6), (5,), None),
        ((9, -1, -5, -3), (0, 1, 5, 3), (2,), (5,), (5,), None),
        ((9, -1, -5, -3), (0, 1, 5, 3), (2,), (5, 6, 7), (5, 6), 3),
        ((9, -1, -5, -3), (0, 1, 5, 3), (), (), (), None),
    ],
)
def test_the_queue_takes_empty_seats_and_then_the_losers(
    net, penalty, leavers, waiting, entering, loser
):
    table = joined(scored(match(), net, penalty), *waiting)
    for leaver in leavers:
        table = seating.leave(table, 2.0, leaver)
    rotation = queueing.rotation(table)
    assert (rotation.entering, rotation.loser) == (entering, loser)
    assert rotation.queue == (*waiting, *([loser] if loser else []))
    assert buzzed(table, stepped(table, lambda t: turns.end(t, Ending.FINISHED, 3))) == {*entering}


def test_nobody_loses_a_seat_before_a_deal_is_over():
    assert queueing.rotation(joined(match(), 5)) == ((1, 2, 3, 4), (), None, (5,))


@pytest.mark.parametrize("language", Language)
def test_every_screen_fits_with_the_longest_queue_of_the_longest_names(language):
    def wordy(seat):
        return replace(seat, person=replace(seat.person, name="_" * 18, language=language))

    table = joined(scored(match(), (99, -33, -33, -33)), *range(5, 11)).with_each_member(wordy)
    board = replace(table.boards[0], chat=replace(CHAT, language=language))
    table = replace(table, boards=(board,), options=Options(clock=86400), sitting_id=1)
    for state in (table, replace(table, match=None), turns.end(table, Ending.STOPPED, 2.0)):
        for reader in recipients_of(state, "test"):
            assert_fits(live_screen(state, reader, 0, dict.fromkeys(range(5), -9999)))
    assert_fits(notices.whom_to_kick(table_view(table), table.people, language))
