"""Which messages a change reposts, buzzes or hurries."""

from dataclasses import replace

import pytest

from bot.game import Rules
from bot.service import dealing
from bot.tables import boards, breaks, calls, closing, deadlines, pauses, presence, seating, turns
from bot.tables.calls import Notice
from bot.tables.contest import Actor, Ending
from bot.tables.durations import DAY, HOUR, MINUTE
from bot.tables.options import Options
from bot.tables.participants import Chat, Person
from bot.tables.seat import Control, Menu
from tests.support.hands import HANDS
from tests.support.steps import after_timer, stepped
from tests.support.strategies import CHAT, PEOPLE, lobby

ANN, BO, CAI, DEE = PEOPLE
EVE = Person(5, "test", "5", "Eve", dm_id="5")
GUESTS = Chat(2, "test", "200")
EDIT, URGENT, REPOST, ALERT = Notice


def waiting(people=PEOPLE, **options):
    return stepped(lobby(Options(**options), people), replace)


def match(**options):
    """Ann is on turn, and Bo is next."""
    return stepped(waiting(**options), seating.start, 0.0, Actor(1), HANDS)


def owed(before, after, now=100.0):
    """By name, every panel that gets more than an edit, and every board that is posted afresh."""
    table, version = calls.announce(before, after, now), after.version + 1
    found = {b.chat.id: REPOST for b in table.boards if b.repost_version == version}
    for seat in (*table.seats, *table.newcomers, *table.line.queue):
        marks = (seat.panel.urgent_version, seat.panel.repost_version, seat.panel.alert_version)
        if version in marks:
            found[seat.person.name] = Notice(marks.count(version))
    return found


def everyone(notice):
    return {CHAT.id: REPOST} | {person.name: notice for person in PEOPLE}


def opened(table, now=100.0):
    return turns.play(table, now, ANN.id, "4d")


def dm_closed(table, person):
    return table.with_person(replace(person, dm_closed=True))


def elsewhere(table, person):
    return presence.set_until(table, 0.0, person.id, until=DAY)


def test_a_step_that_changes_nothing_disturbs_nobody():
    for table in (waiting(), match(), waiting(clock=DAY), match(clock=DAY)):
        assert owed(table, table.with_each_member(replace), now=2 * DAY) == {}


def test_a_panel_that_its_player_asks_for_is_a_new_message():
    assert owed(match(), match().with_new_panel(1)) == {"Bo": REPOST}


def test_a_newcomer_gets_a_new_panel_and_so_does_someone_who_leaves_the_queue_for_a_seat():
    full = waiting()
    assert owed(full, seating.join(full, 1.0, EVE, CHAT)) == {"Eve": REPOST}
    offered = stepped(stepped(full, seating.join, 1.0, EVE, CHAT), seating.leave, 2.0, BO.id)
    assert owed(offered, seating.join(offered, 3.0, EVE, CHAT)) == {"Eve": REPOST}


def test_the_offer_of_a_seat_buzzes_once_and_is_held_from_then():
    queued = stepped(waiting(), seating.join, 1.0, EVE, CHAT)
    assert owed(queued, seating.leave(queued, 2.0, BO.id)) == {"Eve": ALERT}
    offered = stepped(queued, seating.leave, 2.0, BO.id)
    assert owed(offered, seating.leave(offered, 3.0, CAI.id)) == {}
    assert stepped(offered, seating.leave, 3.0, CAI.id).line.offered_at == 2.0


@pytest.mark.parametrize(("clock", "host"), [(60, {}), (DAY, {"Ann": ALERT})])
def test_only_a_slow_lobby_buzzes_its_host_and_only_as_it_fills(clock, host):
    two, three = waiting(PEOPLE[:2], clock=clock), waiting(PEOPLE[:3], clock=clock)
    assert owed(two, seating.join(two, 1.0, CAI, CHAT)) == {"Cai": REPOST}
    assert owed(three, seating.join(three, 1.0, DEE, CHAT)) == {"Dee": REPOST} | host


def test_a_host_hears_once_that_no_chat_shows_the_lobby():
    table = waiting()
    assert owed(table, boards.note_refusal(table, CHAT.id)) == {"Ann": ALERT}
    refused = stepped(table, boards.note_refusal, CHAT.id)
    retried = stepped(refused, boards.try_again, CHAT.id)
    assert owed(refused, replace(refused)) == {}
    assert owed(retried, boards.note_refusal(retried, CHAT.id)) == {}


@pytest.mark.parametrize(("clock", "notice"), [(60, REPOST), (DAY, ALERT)])
def test_a_deal_posts_everything_afresh_and_in_a_slow_game_buzzes_everyone(clock, notice):
    table = waiting(clock=clock)
    assert owed(table, seating.start(table, 100.0, Actor(1), HANDS)) == everyone(notice)


def test_a_slow_deal_does_not_buzz_someone_on_autopilot_or_at_another_screen():
    table = elsewhere(waiting(clock=DAY), BO).with_seat(2, control=Control.AUTOPILOT)
    dealt = seating.start(table, 100.0, Actor(1), HANDS)
    assert owed(table, dealt) == everyone(ALERT) | {"Bo": REPOST, "Cai": REPOST}


def test_a_move_hurries_the_movers_panel_and_calls_the_next_player():
    assert owed(match(), opened(match())) == {"Ann": URGENT, "Bo": REPOST}


def test_nobody_is_called_for_a_turn_that_the_computer_takes():
    table = match().with_seat(1, control=Control.AUTOPILOT)
    assert owed(table, opened(table)) == {"Ann": URGENT}


@pytest.mark.parametrize(("acted_at", "notice"), [(92.5, URGENT), (92.0, REPOST), (40.0, REPOST)])
def test_an_edit_calls_someone_who_acted_in_the_chat_under_eight_seconds_ago(acted_at, notice):
    table = turns.note_activity(match(), 1, acted_at)
    assert owed(table, opened(table))["Bo"] is notice


def test_an_edit_does_not_call_someone_who_has_since_used_another_screen():
    table = turns.note_activity(match(), 1, 99.0).with_seat(1, last_elsewhere=True)
    assert owed(table, opened(table))["Bo"] is REPOST


def test_someone_who_is_about_to_be_passed_is_not_buzzed():
    table = match(rules=Rules(must_beat=False)).with_seat(1, passes_until_lead=True)
    assert owed(table, opened(table))["Bo"] is URGENT


@pytest.mark.parametrize(
    ("menu", "shown"),
    [(Menu.CONTROLS, Menu.PLAYS), (Menu.PHRASES, Menu.PLAYS), (Menu.PICK, Menu.PICK)],
)
def test_a_call_closes_a_menu_that_has_no_plays_in_it(menu, shown):
    assert stepped(match().with_panel(1, menu=menu), opened).seats[1].panel.menu is shown


def test_someone_with_a_closed_dm_is_called_in_their_own_chat():
    table = stepped(match(), boards.add, GUESTS).with_seat(1, chat_id=GUESTS.id)
    table = dm_closed(table, BO)
    assert owed(table, opened(table)) == {"Ann": URGENT, GUESTS.id: REPOST}


def test_a_dm_that_closes_or_opens_gets_a_new_panel_and_its_turn_is_called_again():
    table = match()
    assert owed(table, dm_closed(table, BO)) == {"Bo": REPOST}
    assert owed(dm_closed(table, BO), table) == {"Bo": REPOST}
    assert owed(table, dm_closed(table, ANN)) == {"Ann": REPOST, CHAT.id: REPOST}


def test_a_call_to_someone_at_another_screen_is_made_when_they_leave_it():
    held = stepped(elsewhere(match(), BO), opened)
    assert owed(held, replace(held)) == {}
    assert owed(held, presence.lapse(held, DAY)) == {"Bo": REPOST}


def test_a_warning_is_given_once_and_buzzes_wherever_its_player_is_looking():
    table = turns.note_activity(match(), 0, 99.0)
    assert owed(table, table.with_clock(warned=True)) == {"Ann": REPOST}
    warned = stepped(elsewhere(elsewhere(table, ANN), BO), lambda t: t.with_clock(warned=True))
    assert [seat.elsewhere for seat in warned.seats] == [False, True, False, False]
    assert owed(warned, replace(warned)) == {}


def test_a_pause_hurries_the_panel_on_turn_and_resuming_calls_it_again():
    table = match()
    assert owed(table, breaks.set_pause(table, 1.0, BO.id, True)) == {"Ann": URGENT, "Bo": URGENT}
    paused = stepped(table, breaks.set_pause, 1.0, BO.id, True)
    assert owed(paused, breaks.set_pause(paused, 2.0, BO.id, False))["Ann"] is REPOST


@pytest.mark.parametrize(("clock", "long"), [(60, 20), (DAY, 10 * MINUTE)])
def test_only_a_long_outage_calls_the_player_on_turn_again(clock, long):
    table = stepped(match(clock=clock), opened)
    assert owed(table, table.with_time_back(100.0, 100.0 + long)) == {}
    assert owed(table, table.with_time_back(100.0, 101.0 + long)) == {"Bo": REPOST}


def test_the_loss_of_a_chat_buzzes_those_who_came_from_it_and_calls_the_turn_again():
    table = stepped(match(), boards.add, GUESTS).with_seat(2, chat_id=GUESTS.id)
    assert owed(table, boards.lose(table, GUESTS.id)) == {"Ann": REPOST, "Cai": ALERT}


def test_with_no_clock_the_wait_for_someone_out_of_reach_has_an_end():
    table = dm_closed(match(clock=None), ANN)
    table = deadlines.prompted(table, 0.0, table.turn)
    assert table.clock.deadline is None
    cut_off = stepped(table, breaks.chat_gone, 5.0, CHAT.id)
    assert cut_off.clock.deadline == 5.0 + deadlines.UNREACHABLE_TIMEOUT


@pytest.mark.parametrize(("clock", "notice"), [(60, URGENT), (DAY, ALERT)])
def test_losing_a_seat_to_the_computer_buzzes_once_and_only_in_a_slow_game(clock, notice):
    table = match(clock=clock)
    away = turns.set_control(table, 2, Control.AWAY, 1.0)
    assert owed(table, away) == {"Cai": notice}
    assert owed(away, replace(away)) == {}


def test_a_move_posts_everything_afresh_once_a_slow_games_messages_are_old():
    table, old = match(clock=DAY), 20 * HOUR + 1.0
    assert CHAT.id not in owed(table, opened(table), now=old - 1)
    assert owed(table, opened(table), now=old) == everyone(REPOST)
    reposted = stepped(table, opened, old)
    assert CHAT.id not in owed(reposted, turns.play(reposted, old + 1, BO.id, "4c"), now=old + 1)


def test_the_warning_that_a_table_will_close_buzzes_everyone_and_the_queue():
    table = stepped(waiting(), dealing.join, 1.0, EVE, CHAT)
    assert owed(table, closing.warn(table, HOUR)) == everyone(ALERT) | {"Eve": ALERT}
    warned = after_timer(table)
    assert owed(warned, replace(warned)) == {}


@pytest.mark.parametrize(("lost", "news"), [(10 * MINUTE, {}), (11 * MINUTE, everyone(ALERT))])
def test_that_warning_is_given_again_if_an_outage_puts_the_closing_off_for_long(lost, news):
    warned = stepped(waiting(), closing.warn, 1.0)
    assert owed(warned, pauses.after_outages(warned, [(2.0, 2.0 + lost)])) == news


@pytest.mark.parametrize(("clock", "notice"), [(60, REPOST), (DAY, ALERT)])
@pytest.mark.parametrize("ending", [Ending.FINISHED, Ending.STOPPED])
def test_a_matchs_end_is_posted_afresh_and_in_a_slow_game_buzzes(clock, notice, ending):
    table = elsewhere(match(clock=clock), BO)
    assert owed(table, turns.end(table, ending, 1.0)) == everyone(notice) | {"Bo": REPOST}


@pytest.mark.parametrize("ending", [Ending.EXPIRED, Ending.REPLACED])
def test_a_match_that_expires_or_is_replaced_changes_in_place(ending):
    table = match(clock=DAY)
    assert owed(table, turns.end(table, ending, 1.0)) == {"Ann": URGENT}


def test_a_lobby_that_is_ended_changes_in_place():
    table = waiting(clock=DAY)
    assert owed(table, turns.end(table, Ending.STOPPED, 1.0)) == {}


def test_someone_who_has_left_is_sent_nothing_new():
    table = stepped(match(), seating.leave, 1.0, CAI.id)
    assert "Cai" not in owed(table, turns.end(table, Ending.STOPPED, 2.0))
