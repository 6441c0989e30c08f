"""Entering, pausing, the clock and the end, one pure step at a time."""

from dataclasses import replace

import pytest

from bot.features.tournament import entry, rounds
from bot.features.tournament.mode import TournamentProblem
from bot.features.tournament.timers import TournamentTimer, next_due
from bot.features.tournament.tournament import PostKind, Round, RoundTable, Status, Tournament
from bot.game import Rules
from bot.tables.contest import Actor, Ending
from bot.tables.durations import DAY, HOUR, MINUTE
from bot.tables.options import Options
from bot.tables.participants import Chat, Person
from bot.tables.problems import Problem
from bot.tables.timers import Pace, Timer
from tests.support.steps import refusal

ORGANISER = Actor(1)
CHATS = [Chat(n, "test", str(n)) for n in range(1, 6)]
HOME, GUESTS, *_ = CHATS


def person(number):
    return Person(number, "test", str(number), f"P{number}")


def sign_up(people=8, clock=60, deals=3):
    options = Options(Rules(cap=None, deals=deals), clock)
    night = Tournament(
        1, 1, options, planned_rounds=1, code="CODE", organiser=person(1), since=0, home_id=HOME.id
    )
    for number in range(1, people + 1):
        night = entry.enter(night, 0.0, person(number), HOME)
    return night


def begun(night):
    seated = rounds.next_tables(night, range(len(night.entrants)))
    tables = [RoundTable(n, tuple(who), nets=(3, 1, -1, -3)) for n, who in enumerate(seated)]
    return rounds.begin_round(night, 100.0, tables)


def paused(night):
    return rounds.set_pause(night, 200.0, ORGANISER, True)


def test_the_first_round_takes_four_entrants():
    assert refusal(rounds.require_ready, sign_up(3), ORGANISER) is (
        TournamentProblem.TOO_FEW_ENTRANTS
    )
    rounds.require_ready(sign_up(4), ORGANISER)


def test_two_hundred_may_enter_and_someone_removed_makes_room():
    full = sign_up(200)
    assert refusal(entry.enter, full, 1.0, person(201), HOME) is TournamentProblem.TOURNAMENT_FULL
    fewer = entry.remove(full, 1.0, ORGANISER, 2)
    assert 201 in entry.enter(fewer, 2.0, person(201), HOME).playing
    left = entry.drop_out(replace(full, planned_rounds=2, rounds=(Round(()),)), 1.0, 2)
    assert refusal(entry.enter, left, 2.0, person(201), HOME) is TournamentProblem.TOURNAMENT_FULL


def test_nobody_enters_twice():
    night = entry.enter(sign_up(), 1.0, person(1000), HOME)
    again = person(int("1000"))  # As from the database: an equal id, and another object.
    assert refusal(entry.enter, night, 2.0, again, HOME) is TournamentProblem.ALREADY_ENTERED


def test_four_chats_get_a_board_and_the_people_of_a_fifth_still_enter():
    night = sign_up(0)
    for chat in CHATS:
        night = entry.enter(night, 1.0, person(chat.id), chat)
    assert [board.chat for board in night.boards] == CHATS[:4]
    assert len(night.playing) == 5


def test_someone_who_never_entered_cannot_be_removed():
    assert refusal(entry.remove, sign_up(), 1.0, ORGANISER, 99) is Problem.NO_SUCH_PLAYER
    absent = replace(sign_up(), organiser=person(50))
    admin = Actor(2, admin_of=HOME.id)
    assert refusal(entry.remove, absent, 1.0, admin, 99) is Problem.NO_SUCH_PLAYER
    assert entry.remove(absent, 1.0, admin, 50).host_id == 1
    vacant = replace(sign_up(), organiser=None)
    assert refusal(entry.remove, vacant, 1.0, admin, 99) is Problem.NO_SUCH_PLAYER


@pytest.mark.parametrize(("status", "skipped"), [(Status.LEFT, 1), (Status.AWAY, 0)])
def test_only_someone_who_had_dropped_out_is_spared_the_posts_that_they_missed(status, skipped):
    night = rounds.close_round(begun(sign_up()).with_status(1, status), 200.0)
    assert entry.enter(night, 300.0, person(2), HOME).entrants[1].joined_after == skipped


@pytest.mark.parametrize(
    ("clock", "deals", "minutes"), [(30, 1, 6), (30, 3, 18), (60, 3, 30), (120, 2, 40)]
)
def test_a_round_has_ten_clocks_a_deal_and_at_least_six_minutes(clock, deals, minutes):
    night = begun(sign_up(clock=clock, deals=deals))
    assert next_due(night, Pace()) == (100 + minutes * MINUTE, TournamentTimer.TIME_LIMIT)


def test_a_round_closes_once_its_last_table_has_had_time_to_read_its_result():
    night = rounds.give_up_table(rounds.give_up_table(begun(sign_up()), 150.0, 0), 200.0, 1)
    assert next_due(night, Pace(next_deal=8)) == (208, TournamentTimer.ROUND_END)


def test_the_final_follows_the_last_round_and_ends_the_tournament():
    night = rounds.close_round(begun(sign_up()), 200.0)
    assert night.ending is None
    night = rounds.close_round(begun(night), 300.0)
    assert night.ending is Ending.FINISHED
    assert [post.kind for post in night.posts] == [PostKind.ROUND, PostKind.END]


def test_a_paused_tournament_is_kept_for_a_week_with_six_hours_notice():
    due = next_due(paused(begun(sign_up())), Pace())
    assert due == (200 + 7 * DAY - 6 * HOUR, Timer.CLOSING_WARNING)


def test_only_the_loss_of_its_home_chat_lifts_a_pause():
    night = paused(begun(entry.add_board(sign_up(), GUESTS)))
    assert rounds.chat_gone(night, 300.0, GUESTS.id).paused
    assert not rounds.chat_gone(night, 300.0, HOME.id).paused
