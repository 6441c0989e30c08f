"""No table closes without a warning and a chance to keep it."""

from dataclasses import replace

import pytest

from bot.features.practice.mode import Practice
from bot.features.tournament.mode import InRound
from bot.platform.moments import moment
from bot.service import dealing
from bot.tables import breaks, calls, deadlines, moderation, panels, seating, turns
from bot.tables.contest import Actor, Ending, Pause
from bot.tables.durations import DAY, HOUR, MINUTE
from bot.tables.options import Options
from bot.tables.problems import Problem
from bot.tables.seat import Control, Menu
from bot.tables.timers import Pace, Timer, next_due
from tests.support.fitting import assert_fits
from tests.support.hands import HANDS
from tests.support.steps import after_timer, buzzed, refusal, screen_of, stepped
from tests.support.strategies import CHAT, PEOPLE, lobby


def match(**options):
    return stepped(lobby(Options(**options)), dealing.start, 0.0, Actor(1))


def unattended(control=Control.AWAY, **options):
    table = match(**options)
    for seat in range(4):
        table = stepped(table, turns.set_control, seat, control, 0.0)
    return table


def practice():
    table = replace(lobby(Options(clock=None, hints=True), PEOPLE[:1], None), mode=Practice())
    return stepped(table, seating.start, 0.0, Actor(1), HANDS)


IDLE = {
    "lobby": (lambda: stepped(lobby(Options()), replace), 30 * MINUTE, 10 * MINUTE),
    "slow lobby": (lambda: stepped(lobby(Options(clock=HOUR)), replace), 3 * DAY, DAY),
    "no clock": (lambda: match(clock=None, hints=True), DAY, 6 * HOUR),
    "break": (lambda: stepped(match(), breaks.set_pause, 0.0, 1, True), 7 * DAY, DAY),
    "no board": (lambda: stepped(match(), turns.pause, Pause.NO_BOARD, 0.0), 7 * DAY, DAY),
    "all away": (unattended, 7 * DAY, DAY),
    "all left": (lambda: unattended(Control.LEFT), HOUR, 10 * MINUTE),
    "practice": (practice, 30 * DAY, 3 * DAY),
}


def idle(kind):
    make, limit, notice = IDLE[kind]
    table = make()
    return deadlines.prompted(table, 0.0, table.turn), limit, notice


@pytest.mark.parametrize("kind", IDLE)
def test_everyone_is_warned_and_keeping_starts_the_wait_afresh(kind):
    table, limit, notice = idle(kind)
    assert next_due(table, Pace()) == (limit - notice, Timer.CLOSING_WARNING)
    warned = after_timer(table)
    assert buzzed(table, warned) == table.people.keys()
    for who in (*(s.person for s in table.people.values()), *(b.chat for b in table.boards)):
        screen = screen_of(warned, who)
        assert screen.alert
        assert moment(limit) in screen.body.splitlines()[0]
        assert screen.rows[-1][-1].label == "Keep the table"
        assert_fits(screen)
    closed = after_timer(warned)
    assert (closed.ending, closed.since) == (Ending.EXPIRED, limit)

    kept = moderation.keep(warned, limit - 1, 1)
    assert kept.closes_at is None
    assert moderation.keep(kept, limit, 1) is kept
    assert after_timer(kept).closes_at == 2 * limit - 1


@pytest.mark.parametrize("kind", IDLE)
def test_a_late_warning_or_an_outage_takes_nothing_from_the_notice(kind):
    table, limit, notice = idle(kind)
    warned = after_timer(table, late=40 * DAY)
    assert warned.closes_at == limit + 40 * DAY
    began = warned.closes_at - notice / 2
    outages = [(0.0, 39 * DAY), (began, began + DAY)]
    after = deadlines.catch_up(warned, outages, None)
    assert after.closes_at == warned.closes_at + DAY
    assert deadlines.catch_up(after, outages, None) is after
    assert buzzed(after, calls.announce(warned, after, began + DAY)) == table.people.keys()


def test_any_sign_of_life_withdraws_the_warning():
    warned = after_timer(idle("lobby")[0])
    assert seating.leave(warned, 25 * MINUTE, 2).closes_at is None
    warned = after_timer(idle("break")[0])
    assert breaks.set_pause(warned, 6.5 * DAY, 2, False).closes_at is None
    warned = after_timer(idle("no clock")[0])
    move = warned.match.deal.on_turn().legal()[0]
    assert turns.apply_move(warned, move, 20 * HOUR).closes_at is None


def test_the_button_has_a_place_on_the_fullest_panel():
    table = after_timer(idle("no clock")[0])
    person = PEOPLE[table.on_turn]
    screen = screen_of(panels.open_menu(table, 1.0, person.id, 1, Menu.PICK), person)
    assert_fits(screen)
    assert [button.label for button in screen.rows[4]] == ["Back", "Keep the table"]


def test_whoever_stalls_a_rated_match_keeps_it_only_by_moving():
    table = match(clock=None)
    warned = after_timer(deadlines.prompted(table, 0.0, table.turn))
    staller, other = PEOPLE[table.on_turn], PEOPLE[table.on_turn - 1]
    assert "you are rated last" in screen_of(warned, staller).body
    assert refusal(moderation.keep, warned, DAY - 1, staller.id) is Problem.MOVE_TO_KEEP
    assert refusal(moderation.keep, warned, DAY - 1, 99) is Problem.NOT_SEATED
    assert (
        "Keep" not in screen_of(moderation.keep(warned, DAY - 1, other.id), CHAT).rows[-1][-1].label
    )


def test_a_tournaments_table_never_closes_by_itself():
    for kind in ("no clock", "break"):
        assert next_due(replace(idle(kind)[0], mode=InRound(1, 1)), Pace()) is None


def test_one_player_may_end_a_live_match_that_all_have_neglected_for_an_hour():
    assert moderation.request_end(unattended(), HOUR - 1, Actor(2)).ending is None
    assert moderation.request_end(unattended(), HOUR, Actor(2)).ending is Ending.STOPPED
    assert moderation.request_end(unattended(clock=DAY), DAY, Actor(2)).ending is None


def test_no_pause_saves_whoever_stalls_a_rated_match():
    table = match(clock=None)
    table, staller = deadlines.prompted(table, 0.0, table.turn), PEOPLE[table.on_turn].id
    paused = breaks.set_pause(table, 17 * HOUR, staller, True)
    warned = after_timer(breaks.set_pause(paused, 17 * HOUR + 9, staller, False))
    assert warned.closes_at == DAY + 9
    assert refusal(breaks.set_pause, warned, DAY, staller, True) is Problem.MOVE_TO_KEEP
    assert after_timer(warned).forfeits == (table.on_turn,)


@pytest.mark.parametrize(("dm_closed", "forfeits"), [(False, ()), (True, (0,))])
def test_a_pause_that_an_opponent_cannot_lift_is_forfeited(dm_closed, forfeits):
    table = breaks.chat_gone(match(), 0.0, CHAT.id)
    table = table.with_seat(1, person=replace(PEOPLE[1], dm_closed=dm_closed))
    closed = after_timer(after_timer(breaks.set_pause(table, 1.0, 1, True)))
    assert (closed.ending, closed.forfeits) == (Ending.EXPIRED, forfeits)
