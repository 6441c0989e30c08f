"""Nobody can dodge a rated loss, farm a rating or carry a win into another chat."""

import pytest

from bot.features.club.queries import ratings
from bot.tables.durations import DAY, HOUR
from bot.tables.seat import Control
from tests.support.evenings import FIRST_NIGHT, NETS, ask, finish_deal, forget, top


async def points(rig, users, chat_id=1):
    ids = [(await rig.stored(user)).id for user in users]
    found = await rig.database.read(ratings.read, chat_id, "tiantian", ids)
    return [found[each].points if each in found else None for each in ids]


async def test_in_a_rated_match_the_hosts_end_is_only_a_vote(rig):
    chat, (ann, bo, cai, _) = await rig.match()
    assert "1 of 3 votes" in await rig.command(ann, chat, "end")
    for voter in (bo, cai):
        await rig.command(voter, chat, "end")
    assert "The table was ended" in rig.newest(chat).text


async def test_an_admin_who_was_dealt_in_cannot_end_a_rated_match_even_after_leaving(rig):
    chat, (_, bo, *_) = await rig.match(deals="1")
    chat.admins.append(bo)
    assert "1 of 3 votes" in await rig.command(bo, chat, "end")
    await rig.command(bo, chat, "leave")
    assert "not playing" in await rig.command(bo, chat, "end")


@pytest.mark.parametrize(
    ("command", "button"), [(("end",), "End the table"), (("kick", "Dee"), "Dee")]
)
async def test_an_anonymous_admin_must_show_who_they_are_in_a_rated_match(
    telegram, command, button
):
    chat, (_, bo, _, dee) = await telegram.match()
    chat.admins.append(bo)
    await telegram.act(telegram.world.anonymous_command(chat, *command))
    assert await telegram.tables_of(dee)
    await telegram.press(bo, telegram.newest(chat), button)
    seat = (await telegram.table_of(bo)).seats[1]
    assert seat.votes_to_end or seat.kicker


async def test_a_kick_unrates_only_the_kicked_and_the_kicker_cannot_gain(rig):
    chat, users = await rig.match(deals="1", clock="none")
    await rig.command(users[0], chat, "kick", "Bo")
    await finish_deal(rig, users[0])
    assert FIRST_NIGHT["Ann"][2] > 1000
    assert await points(rig, users) == [1000, None, 895, 1158]


async def test_a_kicker_can_still_lose(rig):
    chat, users = await rig.match(deals="1", clock="none")
    chat.admins.append(users[1])
    for seat in "134":
        await rig.command(users[1], chat, "kick", seat)
    await finish_deal(rig, users[1])
    assert await points(rig, users) == [None, 842, None, None]


@pytest.mark.parametrize("then", ["end", "new", "wait"])
@pytest.mark.slow
async def test_kicking_the_others_and_walking_out_is_a_loss(rig, then):
    chat, users = await rig.match(clock="none")
    for seat in "234":
        await rig.command(users[0], chat, "kick", seat)
    assert "1 of 3 votes" in await rig.command(users[0], chat, "end")
    await rig.command(users[0], chat, "leave")
    await rig.jump(HOUR - 600)  # To the warning.
    await (rig.jump(600) if then == "wait" else rig.command(users[0], chat, then))
    assert await points(rig, users) == [842, None, None, None]
    assert any("Rated last for leaving it unfinished: Ann" in m.text for m in rig.messages(chat))


@pytest.mark.parametrize(("outage", "rating"), [(False, 842), (True, None)])
async def test_letting_a_rated_match_die_on_ones_turn_is_a_loss(rig, outage, rating):
    _, users = await rig.match(clock="none")
    await (rig.restart(after=DAY) if outage else rig.jump(DAY))
    await rig.jump(HOUR)  # By now its players have been warned.
    await rig.jump(6 * HOUR)
    assert await rig.tables_of(users[0]) == []
    assert await points(rig, users) == [rating, None, None, None]


@pytest.mark.parametrize("joins_in", [1, 2])
async def test_a_chat_counts_only_the_deals_that_began_while_it_showed_the_board(rig, joins_in):
    club = rig.group("club")
    chat, (*_, dee) = await rig.match(deals="2", cap="100", clock="none")
    for deal in (1, 2):
        if deal == joins_in:
            await rig.command(dee, club, "join", (await rig.table_of(dee)).code)
        await finish_deal(rig, dee)
        await rig.wait(10)
    assert (await top(rig, dee, chat))["Dee"] == (2 * NETS[3], 1, 1158)
    if joins_in == 2:
        assert await top(rig, dee, club) == {}
    else:
        assert (await top(rig, dee, club))["Dee"] == (NETS[3], 0, None)
        stats = (await ask(rig, dee, club, "stats")).text
        assert "Matches: 0" in stats
        assert "Deals: 1" in stats


async def test_a_chat_that_drops_the_board_counts_no_later_deal(rig):
    admin = rig.person("Admin")
    club = rig.group("club", [admin])
    chat, (ann, *_, dee) = await rig.lobby("Ann", "Bo", "Cai", "Dee", deals="2", cap="100")
    await rig.command(dee, club, "join", (await rig.table_of(dee)).code)
    await rig.command(ann, chat, "deal")
    await rig.command(admin, club, "end")
    for _ in range(2):
        await finish_deal(rig, dee)
        await rig.wait(10)
    assert (await top(rig, dee, club))["Dee"] == (NETS[3], 0, None)


async def test_a_typed_link_neither_names_the_home_chat_nor_deals(telegram):
    rig = telegram
    _, (ann,) = await rig.lobby("Ann", chat=rig.group("secret club"))
    table = await rig.table_of(ann)
    told = await rig.command(rig.person("Eve"), None, "start", f"join-0-0-0-{table.code}-1")
    assert "You have a seat" in told
    assert "secret club" not in told
    assert "no longer works" in await rig.command(ann, None, "start", f"deal-{table.id}-0-0-1")


async def test_being_forgotten_does_not_make_a_playing_admin_a_bystander(rig):
    chat, (ann, bo, *_) = await rig.match()
    chat.admins.append(bo)
    await forget(rig, bo)
    await rig.command(bo, None, "help")
    assert "not playing" in await rig.command(bo, chat, "end")
    assert not (await rig.table_of(ann)).ending


async def test_away_opponents_count_against_ending_until_they_are_kicked(discord):
    rig = discord
    chat, (ann, *_) = await rig.match()

    def go_away(table, _now):
        for seat in (1, 2, 3):
            table = table.with_seat(seat, control=Control.AWAY)
        return table

    await rig.app.gate.change((await rig.table_of(ann)).id, go_away)
    assert "1 of 3 votes" in await rig.command(ann, chat, "end")
    for seat in "234":
        await rig.command(ann, chat, "kick", seat)
    assert any("The table was ended" in message.text for message in rig.messages(chat))


async def test_a_short_restart_excuses_no_forfeit(discord):
    _, users = await discord.match(clock="none")
    await discord.wait(10)
    await discord.jump(3 * HOUR)
    await discord.restart(after=10)
    await discord.jump(DAY)
    await discord.jump(6 * HOUR)  # The notice that follows the warning.
    assert await points(discord, users) == [842, None, None, None]
