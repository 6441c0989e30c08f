from datetime import UTC, datetime

import pytest
from sqlalchemy import delete, insert

from bot.features.club import seasons, standings
from bot.features.club.areas import Area
from bot.features.club.screens.tabs import Query
from bot.features.club.seasons import Season, Title
from bot.features.club.standings import Period
from bot.game import BadRules, Score
from bot.store import chats, schema, scores, showings
from bot.tables.durations import DAY
from bot.tables.participants import Chat, Holder
from tests.support import stock
from tests.support.evenings import FIRST_NIGHT, ask, entries, one_deal_match, tap

NEW_YEAR = datetime(2027, 1, 1, tzinfo=UTC).timestamp()
NOW = NEW_YEAR + 100 * DAY


def add_deal(connection, chat_id, people, nets, at, preset="tiantian"):
    row = {"version": 1, "snapshot": "", "alone": False, "rated": False, "preset": preset}
    row |= {"ending": "finished", "ended_at": at}
    table_id = connection.scalar(insert(schema.tables).values(row).returning(schema.tables.c.id))
    showings.add(connection, table_id, chat_id, deals_begun=0)
    holders = [Holder(person and person.id, bool(person)) for person in people]
    scores.add(connection, table_id, 1, {}, Score((0,) * 3, nets), holders, at)


async def test_each_month_that_is_over_has_its_champions(each_url):
    async with stock.tables_at(each_url) as gate:
        read, write = gate.database.read, gate.database.write
        one, two = [
            await write(chats.add, Chat(0, "discord", name, server_id="s", public=True))
            for name in "12"
        ]
        ann, bo, cai = people = [await stock.person(gate, name) for name in ("Ann", "Bo", "Cai")]
        await write(add_deal, one.id, people, (9, 3, -12), NEW_YEAR - 0.001)
        await write(add_deal, one.id, people, (-8, 6, 2), NEW_YEAR)
        await write(add_deal, two.id, people, (-4, 0, 4), NEW_YEAR + 30 * DAY)
        await write(add_deal, one.id, people, (50, 0, -50), NEW_YEAR + DAY, "taiwan")
        await write(add_deal, one.id, (ann, bo, None), (-1, -2, 3), NEW_YEAR + 70 * DAY)
        await write(add_deal, one.id, people, (-2, 1, 1), NOW)

        async def titles(preset="tiantian", area=Area.SERVER):
            return (await read(seasons.champions, one.id, 0, NOW, preset, area)).titles

        december, january = Season(2026, 12), Season(2027, 1)
        assert await titles() == (Title(january, ("Bo", "Cai"), 6), Title(december, ("Ann",), 9))
        assert (await titles(area=Area.CHAT))[0] == Title(january, ("Bo",), 6)
        assert await titles("taiwan") == (Title(january, ("Ann",), 50),)
        assert await titles("capsa") == ()
        board = await read(standings.leaderboard, one.id, december, 0, NOW, None, None)
        assert [(row.name, row.net, row.wins) for row in board.entries] == [
            ("Ann", 9, 1),
            ("Bo", 3, 0),
            ("Cai", -12, 0),
        ]

        forgotten = delete(schema.people).where(schema.people.c.id.in_([ann.id, cai.id]))
        await write(lambda connection: connection.execute(forgotten))
        assert await titles() == (Title(january, ("Bo",), 6), Title(december, ("Bo",), 3))


@pytest.mark.parametrize(("best", "titles"), [(0, 0), (1, 1)])
async def test_a_champion_has_to_come_out_ahead(database_url, best, titles):
    async with stock.tables_at(database_url) as gate:
        chat = await gate.database.write(chats.add, Chat(0, "discord", "1"))
        people = [await stock.person(gate, name) for name in ("Ann", "Bo")]
        await gate.database.write(
            add_deal, chat.id, (*people, None), (best, -5, 5 - best), NEW_YEAR
        )
        assert len((await gate.database.read(seasons.champions, chat.id, 0, NOW)).titles) == titles


async def test_a_new_month_begins_a_season_and_names_a_champion(rig):
    chat, (ann, *_) = await one_deal_match(rig)
    board = await ask(rig, ann, chat, "top")
    assert "No champion yet" in (await tap(rig, ann, board, "Champions")).text
    await rig.jump(17 * DAY)
    board = await ask(rig, ann, chat, "top")
    assert ("February 2027" in board.text, entries(board)) == (True, {})
    assert entries(await tap(rig, ann, board, "30 days")) == FIRST_NIGHT
    assert "🏆 January 2027 · Dee · +43" in (await tap(rig, ann, board, "Champions")).text
    assert entries(await tap(rig, ann, board, "2027-01")) == FIRST_NIGHT


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("2026-11 Hong Kong", Query("hong_kong", period=Season(2026, 11))),
        ("here-s202612-taiwan-2", Query("taiwan", Area.CHAT, Season(2026, 12), 2)),
        ("FORUM all", Query(area=Area.SERVER, period=Period.ALL)),
        ("taiwan-2026", Query("taiwan", number=2026)),
    ],
)
def test_a_query_is_words_in_any_order(text, query):
    assert Query.read(text) == query


def test_a_month_that_is_none_is_refused():
    with pytest.raises(BadRules):
        Query.read("s202613")
