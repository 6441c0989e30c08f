"""A clock of hours."""

from dataclasses import replace

import pytest

from adapters.discord.markup import for_sending
from adapters.telegram.markup import as_html
from bot.chat.menu import TABLE_OPTIONS
from bot.game import BadRules, Rules
from bot.languages import Language
from bot.platform.moments import moment
from bot.platform.screen import Screen
from bot.screens.notices import bad_option
from bot.service import dealing
from bot.service.outages import beat_seconds
from bot.tables import deadlines, seating, turns
from bot.tables.contest import Actor
from bot.tables.durations import DAY, HOUR
from bot.tables.options import Options, parse_options
from bot.tables.problems import Problem
from bot.tables.seat import Control
from bot.tables.timers import Pace, Timer, next_due
from tests.support.hands import HANDS
from tests.support.steps import after_timer, buzzed, refusal, screen_of, stepped
from tests.support.strategies import CHAT, PEOPLE, lobby

ANN, BO, *_ = PEOPLE


def match(clock=DAY, **rules):
    table = stepped(lobby(Options(Rules(**rules), clock)), replace)
    return stepped(table, seating.start, 0.0, Actor(1), HANDS)


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("clock=1h", HOUR), ("12H", 12 * HOUR), ("hk 3 24 hours 50", DAY), ("clock 一天", DAY)],
)
def test_hours_are_typed_as_hours_and_stored_as_seconds(text, seconds):
    options = Options().amended(parse_options(text))
    assert not options.tempo.watched
    assert options.stored()["clock"] == seconds


def test_the_menu_and_a_refusal_give_the_clocks_as_they_are_typed():
    (clock,) = (option for option in TABLE_OPTIONS if option.name == "clock")
    assert clock.choices[3:6] == (("1h", "1h"), ("12h", "12h"), ("24h", "24h"))
    with pytest.raises(BadRules) as bad:
        Options().amended({"clock": "2h"})
    assert "120 / 1h / 12h / 24h / none" in bad_option(bad.value, Language.ENGLISH).text


def test_each_platform_shows_a_time_in_the_readers_zone():
    screen = Screen(f"_a_ {moment(1_800_000_059)} <b> 2027-13-45 99:99 UTC")
    assert for_sending(screen)["content"] == (
        r"\_a\_ <t:1800000000:f> (<t:1800000000:R>) \<b> 2027-13-45 99\:99 UTC"
    )
    assert as_html(screen) == (
        '_a_ <tg-time unix="1800000000" format="wDt">2027-01-15 08:00 UTC</tg-time> '
        "&lt;b&gt; 2027-13-45 99:99 UTC"
    )


def test_a_slow_lobby_says_so_calls_its_host_and_lets_no_guest_deal_out_a_sleeper():
    table = stepped(lobby(Options(clock=DAY), PEOPLE[:3]), replace)
    screen = screen_of(table, CHAT)
    assert "A slow game: 24 h a turn" in screen.text
    assert screen.rows[-1][-1].data.endswith("clock-60")
    assert refusal(dealing.start, table, DAY - 1, Actor(2)) is Problem.HOST_ONLY
    assert dealing.start(table, DAY, Actor(2)).match
    full = stepped(table, dealing.join, 1.0, PEOPLE[3], CHAT)
    assert buzzed(table, full) == {ANN.id}
    assert buzzed(full, stepped(full, dealing.start, 301.0, Actor(2))) == {1, 2, 3, 4}


@pytest.mark.parametrize("clock", [HOUR, 12 * HOUR, DAY])
def test_a_turn_has_one_public_deadline_and_a_reminder(clock):
    table = match(clock)
    table = deadlines.prompted(table, 7.0, table.turn)
    for who in (CHAT, BO):
        assert f"Ann's turn, until {moment(clock)}" in screen_of(table, who).text
    assert next_due(table, Pace()) == (0.75 * clock, Timer.WARNING)
    reminded = after_timer(table)
    assert buzzed(table, reminded) == {ANN.id}
    assert "Reminder" in screen_of(reminded, ANN).title
    assert moment(clock) in screen_of(reminded, ANN).text
    assert next_due(reminded, Pace()) == (clock, Timer.TIMEOUT)
    # Where the reminder is the first message to get through, no second one follows.
    late = deadlines.prompted(after_timer(match(clock)), 0.8 * clock, table.turn)
    assert next_due(late, Pace()) == (clock, Timer.TIMEOUT)


def test_a_turn_buzzes_however_lately_its_player_acted_and_so_does_losing_the_seat():
    table = stepped(match(), turns.note_activity, 1, 5.0)
    assert buzzed(table, stepped(table, turns.play, 6.0, ANN.id, "4d")) == {BO.id}
    reminded = after_timer(table.with_seat(0, timeouts=1))
    away = after_timer(reminded)
    assert away.seats[0].control is Control.AWAY
    assert ANN.id in buzzed(reminded, away)


def test_no_message_grows_too_old_for_telegram_to_delete():
    table, posted = match(), {}
    while table.deals_over == 0 and table.since < 8 * DAY:
        version = table.boards[0].repost_version
        assert table.since - posted.setdefault(version, table.since) <= 20 * HOUR
        move = table.match.deal.on_turn().legal()[0]
        table = stepped(table, turns.apply_move, move, table.since + 7 * HOUR)
    assert len(posted) > 3


def test_only_a_pass_that_is_public_or_chosen_is_made_for_a_player():
    table = match(must_beat=False)
    while table.match.deal.on_turn().plays():
        table = stepped(table, turns.apply_move, table.match.deal.on_turn().plays()[-1], 1.0)
    person = PEOPLE[table.on_turn]
    assert person.settings.pass_when_unable
    assert not table.match.deal.public.must_pass(table.on_turn)
    assert next_due(table, Pace()).timer is Timer.WARNING
    screen = screen_of(table, person)
    assert "quick passes tell the others" in screen.text
    assert [row[0].label for row in screen.rows[:2]] == ["Pass", "Turn auto-pass on"]
    chosen = turns.set_auto_pass(table, 2.0, person.id, on=True)
    assert next_due(chosen, Pace()).timer is Timer.PASS

    top = max(card for hand in HANDS for card in hand)
    table = match(must_beat=False)
    while table.on_turn is not None and (top,) not in (plays := _plays(table)):
        table = turns.apply_move(table, table.match.deal.on_turn().legal()[0], 1.0)
    assert turns.apply_move(table, plays[top,], 1.0).on_turn == table.on_turn


def _plays(table):
    return {tuple(play): play for play in table.match.deal.on_turn().plays()}


def test_the_heartbeat_slows_down_while_only_slow_clocks_run():
    assert [beat_seconds(wait) for wait in (180, HOUR, None)] == [5, 60, 300]
