"""What a player may do just now, and what they are told when they may not."""

from dataclasses import replace

import pytest

from bot.features.practice.mode import Practice
from bot.features.tournament.mode import InRound, TournamentProblem
from bot.game import Rules, read_move
from bot.tables import abilities, closing, seating, turns
from bot.tables.contest import Actor, Ending, Pause
from bot.tables.mode import Ability
from bot.tables.options import Options
from bot.tables.problems import Problem
from bot.tables.seat import Control
from tests.support.hands import HANDS
from tests.support.steps import refusal
from tests.support.strategies import PEOPLE, lobby

ANN, BO, *_ = PEOPLE
FREE_PASSING = Rules(must_beat=False)


def match(people=PEOPLE, **options):
    """Ann is on turn, and Bo is next."""
    return seating.start(lobby(Options(**options), people), 0.0, Actor(1), HANDS)


def practice(**options):
    return replace(match([ANN], **options), mode=Practice())


def played(table, *moves):
    for move in moves:
        view = table.match.deal.on_turn()
        table = turns.apply_move(table, read_move(move, view), 1.0)
    return table


def between_deals(table):
    while table.on_turn is not None:
        table = turns.apply_move(table, table.match.deal.on_turn().legal()[0], 1.0)
    assert not table.ending
    return table


def paused(table):
    return turns.pause(table, Pause.BREAK, 1.0)


def why_not(table, person, ability):
    """`None` if they may. What is offered and what is accepted must agree."""
    seat = table.seat_of(person.id)
    if ability in abilities.allowed(table, seat):
        assert abilities.require(table, person.id, ability) == seat
        return None
    return refusal(abilities.require, table, person.id, ability)


@pytest.mark.parametrize("ability", Ability)
def test_nothing_is_allowed_before_a_match_after_it_or_to_a_stranger(ability):
    assert why_not(lobby(Options()), ANN, ability) is Problem.NOT_STARTED
    assert why_not(turns.end(match(), Ending.STOPPED, 1.0), ANN, ability) is Problem.TABLE_ENDED
    assert refusal(abilities.require, match(), 9, ability) is Problem.NOT_SEATED


@pytest.mark.parametrize("ability", [Ability.MOVE, Ability.HINT])
def test_a_move_or_a_hint_is_for_the_player_on_turn_while_play_goes_on(ability):
    table = match(hints=True, rules=Rules(cap=None, deals=10))
    assert why_not(table, ANN, ability) is None
    assert why_not(table, BO, ability) is Problem.NOT_YOUR_TURN
    assert why_not(played(table, "4d"), ANN, ability) is Problem.NOT_YOUR_TURN
    assert why_not(paused(table), ANN, ability) is Problem.PAUSED
    assert why_not(between_deals(table), ANN, ability) is Problem.BETWEEN_DEALS


def test_someone_whose_pass_lasts_the_trick_is_told_so():
    table = played(match(rules=Rules(must_beat=False, pass_locks=True)), "4d", "pass")
    assert why_not(table, BO, Ability.MOVE) is Problem.LOCKED_OUT
    assert why_not(table, ANN, Ability.MOVE) is Problem.NOT_YOUR_TURN


def test_hints_and_the_counter_are_the_hosts_choice_but_someone_alone_may_always_count():
    assert why_not(match(), ANN, Ability.HINT) is Problem.NO_HINTS
    assert why_not(match(), BO, Ability.COUNTER) is Problem.NO_COUNTER
    assert why_not(match(counter=True), BO, Ability.COUNTER) is None
    assert why_not(practice(), ANN, Ability.COUNTER) is None


def test_passing_until_the_lead_takes_a_play_to_pass_on_and_rules_that_leave_the_choice():
    def asked(table):
        return why_not(table, BO, Ability.PASS_UNTIL_LEAD)

    table = match(rules=replace(FREE_PASSING, cap=None, deals=10))
    assert asked(played(table, "4d")) is None
    assert asked(played(table, "4d", "4c")) is None
    assert asked(paused(played(table, "4d"))) is Problem.PAUSED
    assert asked(table) is Problem.OLD_TURN
    assert asked(between_deals(table)) is Problem.OLD_TURN
    for rules in (Rules(must_beat=True), replace(FREE_PASSING, pass_locks=True)):
        assert asked(played(match(rules=rules), "4d")) is Problem.OLD_TURN


def test_undo_is_for_someone_alone_who_has_moved_in_a_deal_that_is_still_going():
    table = practice(rules=Rules(cap=None, deals=10))
    assert why_not(played(match(), "4d"), ANN, Ability.UNDO) is Problem.UNDO_IN_PRACTICE
    assert why_not(table, ANN, Ability.UNDO) is Problem.NOTHING_TO_UNDO
    assert why_not(played(table, "4d"), ANN, Ability.UNDO) is None
    assert why_not(paused(played(table, "4d")), ANN, Ability.UNDO) is Problem.PAUSED
    assert why_not(between_deals(table), ANN, Ability.UNDO) is Problem.UNDO_TOO_LATE


def test_undo_goes_back_to_the_last_move_that_the_player_chose():
    table = played(practice(rules=FREE_PASSING), "4d", "4c", "4s", "tc")
    assert abilities.last_choice(table) == 0
    assert abilities.last_choice(played(table, "pass")) == 4
    assert abilities.last_choice(played(table, "jh").with_dealt(moved_for=(4,))) == 0
    forced = played(practice(rules=Rules(must_beat=True)), "4d", "4c", "4s", "3s")
    assert forced.match.deal.public.moves[4] is None
    assert abilities.last_choice(forced) == 0


def test_someone_whose_pause_was_lifted_may_not_pause_again():
    table = match().with_seat(0, may_pause=False)
    assert why_not(table, ANN, Ability.PAUSE) is Problem.PAUSE_LIFTED
    assert why_not(table, BO, Ability.PAUSE) is None


def test_only_a_paused_match_is_resumed():
    assert why_not(match(), BO, Ability.RESUME) is Problem.JUST_RESUMED
    assert why_not(paused(match()), BO, Ability.RESUME) is None


@pytest.mark.parametrize("ability", [Ability.PAUSE, Ability.KEEP])
def test_whoever_holds_up_a_rated_match_that_is_closing_keeps_it_only_by_moving(ability):
    table = played(match(clock=None), "4d")
    warned = closing.warn(table, 2.0)
    assert why_not(table, BO, ability) is None
    assert [why_not(warned, each, ability) for each in PEOPLE] == [
        Problem.MOVE_TO_KEEP if each is BO else None for each in PEOPLE
    ]
    assert why_not(replace(warned, rated=False), BO, ability) is None


def test_only_someone_alone_asks_for_the_next_deal_and_only_between_deals():
    rules = Rules(cap=None, deals=10)
    assert why_not(between_deals(practice(rules=rules)), ANN, Ability.NEXT_DEAL) is None
    for table in (practice(), between_deals(match(rules=rules))):
        assert why_not(table, ANN, Ability.NEXT_DEAL) is Problem.ALREADY_STARTED


@pytest.mark.parametrize(
    "ability", [Ability.PAUSE, Ability.RESUME, Ability.MANAGE, Ability.REMATCH]
)
def test_a_tournaments_table_is_run_by_its_organiser(ability):
    table = replace(match(), mode=InRound(1, 1))
    assert why_not(table, ANN, ability) is TournamentProblem.ORGANISER_ONLY
    assert why_not(paused(table), ANN, Ability.MOVE) is TournamentProblem.TOURNAMENT_PAUSED


def test_once_time_is_up_a_seat_that_the_computer_has_taken_stays_with_it():
    table = match().with_seat(0, control=Control.AUTOPILOT)
    assert why_not(table, ANN, Ability.MOVE) is None
    late = replace(table, mode=InRound(1, 1, out_of_time=True))
    assert why_not(late, ANN, Ability.MOVE) is Problem.OUT_OF_TIME
    assert why_not(late.with_seat(0, control=Control.PLAYER), ANN, Ability.MOVE) is None
