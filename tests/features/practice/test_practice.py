"""Undo, the card counter, trying again, and the wait between deals."""

from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.club import history, standings
from bot.features.club.queries import aggregates
from bot.features.coach.retry import open_retry
from bot.features.practice import opening
from bot.features.practice.undo import undo
from bot.screens.counter import unseen
from bot.screens.taps import Tap, Verb
from bot.service import dealing
from bot.service.timer_steps import run_timer
from bot.tables import seating, turns
from bot.tables.options import Options
from bot.tables.problems import Refused
from bot.tables.timers import Timer
from tests.support import stock
from tests.support.evenings import played_out
from tests.support.reading import hand_in, has_key, key, plays_on
from tests.support.standins.world import Key
from tests.support.strategies import random_tables, rules


@pytest.fixture
async def ann(rig):
    user = rig.person("Ann")
    await rig.command(user, None, "new", cap="none", deals="2")
    await rig.command(user, None, "deal")
    return user


async def until_their_turn(rig, user):
    while not plays_on(rig.newest(user)):
        await rig.wait(1.5)


async def finish_deal(rig, user):
    await rig.app.gate.change((await rig.table_of(user)).id, played_out)
    await rig.settle()


async def test_undo_goes_back_one_move_on_a_double_tap_and_voids_the_earlier_buttons(rig, ann):
    assert not has_key(rig.panel(ann), "Undo")
    await rig.say(ann, "4d")
    await until_their_turn(rig, ann)
    before, old_keys = (await rig.table_of(ann)).match, list(rig.panel(ann).keys)
    await rig.press(ann, rig.panel(ann), plays_on(rig.panel(ann))[0])
    button = key(rig.panel(ann), "Undo")
    await rig.wait(1.5)  # A computer moves while the thumb is on its way.
    for _ in range(2):
        await rig.press(ann, rig.panel(ann), button)
    assert (await rig.table_of(ann)).match == before

    for button in old_keys:
        assert "earlier turn" in await rig.press(ann, rig.panel(ann), button)
    await rig.restart()
    await rig.say(ann, "悔牌")
    assert len(hand_in(rig.panel(ann))) == 13
    assert "no move to take back" in await rig.command(ann, None, "undo")
    await rig.press(ann, rig.panel(ann), plays_on(rig.panel(ann))[0])
    assert len(hand_in(rig.panel(ann))) < 13
    await finish_deal(rig, ann)
    assert "Review" in await rig.command(ann, None, "undo")
    assert (await rig.database.read(stock.everything))["reviews"] == []


async def test_with_friends_there_is_no_undo_and_a_counter_only_if_the_lobby_allows(discord):
    for options, allowed in (({}, False), ({"counter": "true"}, True)):
        _, (ann, bo) = await discord.match("Ann", "Bo", **options)
        await discord.say(ann, "4d")
        assert "only in practice" in await discord.command(ann, None, "undo")
        assert has_key(discord.panel(ann), "Counter") is allowed
        assert ("is off" in await discord.command(ann, None, "counter")) is not allowed
        assert ["Still out" in discord.panel(user).text for user in (ann, bo)] == [allowed, False]


async def test_the_counter_stays_on_the_panel_and_follows_the_play(rig, ann):
    await rig.press(ann, rig.panel(ann), "Counter")
    assert "\n3♠️♥️♦️ · 2♠️♥️♣️ · A♥️♣️♦️ · " in rig.panel(ann).text
    await rig.say(ann, "4d")
    await until_their_turn(rig, ann)
    counted = rig.panel(ann).text.splitlines()[-2]
    assert counted.count("\ufe0f") == sum((await rig.table_of(ann)).match.deal.public.counts[1:])
    await rig.press(ann, rig.panel(ann), "Counter")
    assert "Still out" not in rig.panel(ann).text


@settings(max_examples=10)
@given(rules(), st.integers(0, 2**32).map(Random))
def test_the_counter_lists_exactly_the_others_cards_under_any_rules(rules, random):
    for deal in (table.match.deal for table in random_tables(rules, random) if table.match):
        others = rules.ranking.sort(card for hand in deal.hands[1:] for card in hand)
        assert unseen(deal.view(0)) == list(reversed(others))


async def test_practice_waits_for_a_tap_between_deals_unless_autopilot_plays(rig, ann):
    await finish_deal(rig, ann)
    await rig.jump(3600)
    panel = rig.panel(ann)
    assert "Deal 1" in panel.text
    for button in [key(panel, "Next deal")] * 2:
        await rig.press(ann, panel, button)
    assert (await rig.table_of(ann)).turn == (2, 0)

    await rig.command(ann, None, "end")
    await rig.command(ann, None, "new")
    await rig.command(ann, None, "deal")
    await rig.command(ann, None, "auto")
    await finish_deal(rig, ann)
    await rig.wait(8)
    assert (await rig.table_of(ann)).turn.deal == 2


async def test_trying_again_plays_that_position_out_and_leaves_practice_as_it_was(rig, ann):
    await finish_deal(rig, ann)
    source = await rig.table_of(ann)
    deal = source.match.deal
    position = max(at for at, move in enumerate(deal.public.moves) if move and at % 4 == 0)
    again = Key("", Tap(Verb.RETRY, source.id, turn=source.turn._replace(move=position)).data)
    for _ in range(2):
        await rig.press(ann, rig.newest(ann), again)
    assert len(await rig.tables_of(ann)) == 1
    assert rig.newest(ann).text.startswith("Trying again · Your turn")
    assert hand_in(rig.newest(ann)) == set(deal.rewound(position).hands[0])
    assert not has_key(rig.newest(ann), "Undo")

    await finish_deal(rig, ann)
    assert "in the real deal" in rig.newest(ann).text
    assert (await rig.table_of(ann)).match == source.match
    person = await rig.stored(ann)
    figures = await rig.database.read(standings.own_figures, person.id)
    listed = await rig.database.read(history.listing, aggregates.played_by(person.id), 0)
    assert (len(figures.practice.deals), len(listed.matches)) == (1, 1)
    await rig.press(ann, rig.newest(ann), "Try once more")
    assert plays_on(rig.newest(ann))


async def test_only_ones_own_turn_in_a_finished_deal_can_be_tried_again(database_url):
    async with stock.tables_at(database_url) as gate:
        table = await stock.dealt(gate, "Ann", preset="taiwan", cap="none", deals="3")
        first = (await gate.change(table.id, played_out)).match.deal
        table = await gate.change(table.id, dealing.next_deal)
        opener = table.seats[first.public.leader].person

        def retry(person, number, position):
            return gate.transact(lambda tx: open_retry(tx, person, table, number, position))

        live_opener = table.seats[table.on_turn].person
        for asked in ((live_opener, 2, 0), (opener, 1, 1), (opener, 1, 400)):
            with pytest.raises(Refused):
                await retry(*asked)
        assert (await retry(opener, 1, 0)).match.deal.hands == first.dealt


async def test_undo_skips_the_moves_that_the_bot_made(database_url):
    async with stock.tables_at(database_url) as gate:
        ann = await stock.person(gate, "Ann")
        options = Options().amended({"preset": "hk"})
        table = await gate.transact(partial(opening.open_practice, person=ann, options=options))
        table = dealing.start(table, 0, seating.Actor(ann.id))
    step = partial(run_timer, now=0, timer=Timer.COMPUTER_MOVE, after_outage=False)
    while table.on_turn != 0:
        table = step(table, move=table.match.on_turn().legal()[0])
    chosen_at = table.turn.move
    table = turns.set_autopilot(stock.next_move(table)(table, 0), 0, ann.id, True)
    for _ in range(8):
        table = step(table, move=table.match.on_turn().legal()[0])
    assert table.dealt.moved_for
    undone = undo(table, 0, ann.id)
    assert (len(undone.match.deal.public.moves), undone.dealt.moved_for) == (chosen_at, ())
    assert undone.turn > table.turn
