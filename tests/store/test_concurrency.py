"""Whatever happens at once, nothing is lost and nothing counts twice."""

import asyncio
from collections import Counter
from functools import partial

import pytest

from bot.service import opening, profiles
from bot.service.persistence import MOST_TABLES
from bot.store import people, scores, seen_events
from bot.tables.problems import Refused
from bot.tables.queueing import MAX_QUEUE
from tests.support import stock


async def accepted(*attempts):
    """What came of those that were not refused."""
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)
    assert not [o for o in outcomes if isinstance(o, Exception) and not isinstance(o, Refused)]
    return [outcome for outcome in outcomes if not isinstance(outcome, Refused)]


@pytest.mark.slow
async def test_each_move_tapped_twice_is_made_once_and_each_deal_is_scored_once(rivals):
    async def play(name):
        table = await stock.dealt(rivals[0], name, deals="1")
        while not table.ending:
            step, version = stock.next_move(table), table.version
            (table,) = await accepted(*(tables.change(table.id, step) for tables in rivals))
            assert table.version == version + 1
        return table

    ended = await asyncio.gather(*(play(f"table {number}") for number in range(4)))
    for table in ended:
        assert await rivals[1].database.read(scores.of_table, table.id, 9) == table.match.scores
    assert len((await rivals[1].database.read(stock.everything))["scores"]) == 4 * len(ended)


async def test_no_change_is_lost_among_many_to_one_table(rivals):
    table = await stock.lobby(rivals[0], "Ann")

    def count(table, _now):
        return table.with_seat(0, timeouts=table.seats[0].timeouts + 1)

    await asyncio.gather(*(tables.change(table.id, count) for tables in rivals * 20))
    assert (await rivals[0].get(table.id)).seats[0].timeouts == 40


async def test_a_crowd_joining_every_table_fills_each_seat_once(rivals):
    lobbies = [await stock.lobby(rivals[0], f"host {number}") for number in range(3)]
    crowd = [await stock.person(rivals[0], f"guest {number}") for number in range(12)]
    tries = [(lobby, guest) for guest in crowd for lobby in lobbies]
    joins = await accepted(*(stock.join(rivals[n % 2], *each) for n, each in enumerate(tries)))

    filled = [await rivals[1].get(lobby.id) for lobby in lobbies]
    seated = [(person_id, table.id) for table in filled for person_id in table.members]
    queued = [(person_id, table.id) for table in filled for person_id in table.waiting]
    assert len(joins) == 3 * (3 + MAX_QUEUE)
    assert Counter(table_id for _, table_id in seated) == {lobby.id: 4 for lobby in lobbies}
    rows = (await rivals[0].database.read(stock.everything))["seats"]
    assert sorted(seated + queued) == [(row.person_id, row.table_id) for row in rows]


async def test_joining_many_tables_at_once_never_passes_the_limit(rivals):
    lobbies = [await stock.lobby(rivals[0], f"host {number}") for number in range(MOST_TABLES + 4)]
    ann = await stock.person(rivals[0], "Ann")
    joins = (stock.join(rivals[n % 2], lobby, ann) for n, lobby in enumerate(lobbies))
    assert len(await accepted(*joins)) == MOST_TABLES


async def test_a_person_or_an_event_met_twice_at_once_is_stored_once(rivals):
    met = await asyncio.gather(*(stock.person(tables, "Ann") for tables in rivals * 3))
    assert len({person.id for person in met}) == 1
    notes = (
        tables.database.write(seen_events.first_time, "discord", "1", 0) for tables in rivals * 3
    )
    assert sum(await asyncio.gather(*notes)) == 1


async def test_everyone_asking_for_a_rematch_at_once_gets_the_same_one(rivals):
    over = await stock.play_deal(rivals[0], await stock.dealt(rivals[0], "Ann", deals="1"))
    asks = (
        rivals[n % 2].transact(partial(opening.rematch, person=seat.person, table_id=over.id))
        for n, seat in enumerate(over.seats)
    )
    (table_id,) = {table.id for table in await asyncio.gather(*asks)}
    assert (await rivals[1].get(table_id)).match


async def test_a_change_of_name_that_races_a_move_reaches_the_table(rivals):
    table = await stock.dealt(rivals[0], "Ann")
    ann = table.seats[0].person
    await asyncio.gather(
        rivals[0].change(table.id, stock.next_move(table)),
        rivals[1].transact(lambda tx: profiles.update_person(tx, ann, name="Anna")),
    )
    table = await rivals[0].get(table.id)
    assert (table.seats[0].person.name, table.turn.move > 0) == ("Anna", True)
    assert (await rivals[0].database.read(people.by_id, [ann.id]))[ann.id].name == "Anna"
