"""Choosing the deal, its opponents, and its ranking at full size."""

import asyncio
from functools import partial

import pytest

from bot.app import App
from bot.computer.pool import ComputerPool
from bot.computer.styles import bold
from bot.features.daily import deal as cards
from bot.features.daily import queries, ranking, screens, tries
from bot.game import to_codes
from bot.languages import Language
from bot.store import chats
from bot.tables import turns
from bot.tables.durations import DAY
from bot.tables.participants import Chat
from tests.support import stock


@pytest.fixture
async def gate(database_url):
    async with stock.tables_at(database_url) as opened:
        yield opened


async def begin(gate, person, chat):
    await gate.database.write(queries.note_asker, person.id, chat.id, gate.clock.now())
    today = await tries.todays(gate, chat)
    return await gate.transact(partial(tries.open_try, person=person, today=today))


async def group(gate, name="group", **more):
    return await gate.database.write(chats.add, Chat(0, "telegram", name, **more))


def test_a_stored_secret_always_gives_the_same_cards():
    assert (
        to_codes(cards.deal_from("secret 0", "tiantian").hands[0])
        == "5D 6H 7C 7H TD JH QD QC QH QS 2D 2S 3H"
    )


@pytest.mark.parametrize(
    ("nets", "matters"),
    [
        ([12, -3, -5, -3, 9], True),
        ([12, 10, 5, 8, 9], False),
        ([-1, -3, -5, -3, -9], False),
        ([12, -3, -3, -3, -3], False),
        ([-5, -3, -5, -3, 9], False),
    ],
)
def test_the_play_matters_if_it_can_end_either_way_and_good_play_pays(nets, matters):
    assert cards.play_matters(nets) is matters


async def test_first_askers_in_two_processes_get_one_deal_and_one_try_each(quick, each_url):
    async with stock.tables_at(each_url) as one, stock.tables_at(each_url) as other:
        gates = (one, other if one.database.shared else one)
        topics = [await group(one, topic_id=topic, server_id="forum") for topic in "12"]
        people = [await stock.person(one, name) for name in ("Ann", "Bo")]
        asks = (
            begin(g, who, chat) for who in people for g, chat in zip(gates, topics, strict=True)
        )
        tables = await asyncio.gather(*asks)
        assert len({table.match.deal.dealt for table in tables}) == 1
        assert len({table.id for table in tables}) == 2


async def test_a_group_that_becomes_a_forum_keeps_its_deal(quick, gate):
    chat = await group(gate)
    before = await tries.todays(gate, chat)
    await gate.database.write(chats.update_row, chat.id, server_id="forum")
    assert await tries.todays(gate, await group(gate, topic_id="2", server_id="forum")) == before


async def test_nobody_begins_a_deal_after_its_midnight(quick, gate):
    today, ann = await tries.todays(gate, await group(gate)), await stock.person(gate, "Ann")
    gate.clock.advance(DAY)
    with pytest.raises(tries.DayOver):
        await gate.transact(partial(tries.open_try, person=ann, today=today))


async def test_the_opponents_are_those_of_par_even_with_no_worker(quick, gate):
    computers = ComputerPool()
    computers.close()
    scheduler = App(gate.database, gate.clock, computers, gate.pace).scheduler
    table = await begin(gate, await stock.person(gate, "Ann"), await group(gate))
    expected = table.match.deal
    while expected.public.winner is None:
        expected = cards.next_move(expected, bold)
    while not table.ending:
        if table.on_turn == cards.SEAT:
            move = bold(table.match.on_turn())
            await gate.change(table.id, lambda t, now, move=move: turns.apply_move(t, move, now))
        else:
            gate.clock.advance(2)
            await scheduler.run_due(table.id)
        table = await gate.get(table.id)
    assert table.options.level == "normal"
    assert table.match.deal == expected


async def test_a_long_ranking_shares_places_and_still_shows_its_reader(quick, gate):
    chat = await group(gate)

    def played(table, now, style):
        while table.on_turn is not None:
            view = table.match.on_turn()
            mover = style if view.seat == cards.SEAT else cards.TRIAL_STYLES[0]
            table = turns.apply_move(table, mover(view), now)
        return table

    deal = cards.deal_from("secret 0", "tiantian")
    worst, *_, best = sorted(cards.TRIAL_STYLES, key=partial(cards.played_out, deal))
    table_ids = []
    for number in range(18):
        person = await stock.person(gate, f"Player {number}")
        table = await begin(gate, person, chat)
        await gate.change(table.id, partial(played, style=best if number else worst))
        table_ids.append(table.id)
    day = await gate.database.read(ranking.of_table, table_ids[0])
    assert [each.place for each in day.results] == [1] * 15
    assert "2 others\n18. Player 0 · " in screens.ranking(day, Language.ENGLISH).text
    for say in Language:
        for screen in (screens.ending(1, day, say), screens.share(day, day.own, say)):
            assert len(screen.text) < 2000
