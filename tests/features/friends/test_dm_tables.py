"""A table with no group, and the invitations to it."""

import re

import pytest

from bot.tables.durations import HOUR
from tests.support.evenings import code_in, finish_deal
from tests.support.reading import hand_in, has_key, is_ending


def invitation(rig, user):
    return [m for m in rig.messages(user) if "/join " in m.text][-1]


async def opened(rig, text="friends", guests=("Bo",)):
    users = [rig.person(name) for name in ("Ann", *guests)]
    await rig.say(users[0], f"/new {text}")
    for user in users[1:]:
        await rig.command(user, None, "join", code_in(invitation(rig, users[0]).text))
    return users


async def test_friends_play_a_match_and_its_rematch_in_their_dms(rig):
    ann, bo = await opened(rig, "friends hk 3 deals=1")
    table = await rig.table_of(ann)
    assert (table.options.preset, table.options.rules.players) == ("hong_kong", 3)
    assert (table.mode.alone, table.boards, table.options.clock) == (False, (), 60)
    lobby = rig.newest(ann, "Deal")
    assert "Bo" in lobby.text
    assert not has_key(rig.newest(bo, "Leave"), "More options")
    assert "Only the host" in await rig.press(bo, rig.newest(bo, "Deal"), "Deal")

    await rig.press(ann, lobby, "Deal")
    hands = (await rig.table_of(ann)).match.deal.hands
    assert [hand_in(rig.panel(user)) for user in (ann, bo)] == [set(each) for each in hands[:2]]
    await finish_deal(rig, ann)
    for user in (ann, bo):
        assert is_ending(rig.newest(user))
        await rig.press(user, rig.newest(user), "Rematch")
    assert (await rig.table_of(bo)).started


@pytest.mark.parametrize("text", ["friend", "FRIENDS 3", "3 with friends", "朋友 3", "3人 和朋友"])
async def test_the_word_is_read_as_people_type_it(telegram, text):
    (ann,) = await opened(telegram, text, guests=())
    table = await telegram.table_of(ann)
    assert (table.mode.alone, table.options.rules.players) == (False, 3 if "3" in text else 4)


async def test_discords_menu_has_it_as_an_option_and_its_invitation_can_be_forwarded(discord):
    ann = discord.person("Ann")
    await discord.command(ann, None, "new", friends="true", preset="taiwan")
    assert (await discord.table_of(ann)).options.preset == "taiwan"
    assert invitation(discord, ann).only_for is None


async def test_in_a_group_the_word_changes_nothing(telegram):
    ann, chat = telegram.person("Ann"), telegram.group()
    await telegram.command(ann, chat, "new", "friends hk")
    assert "Hong Kong rules" in telegram.board(chat).text


async def test_a_practice_lobby_becomes_a_table_for_friends_with_its_rules(rig):
    ann = rig.person("Ann")
    await rig.command(ann, None, "new", preset="capsa")
    practice = rig.newest(ann, "Invite friends")
    await rig.press(ann, practice, "Invite friends")
    table = await rig.table_of(ann)
    assert await rig.practice_of(ann) is None
    assert (table.options.preset, table.options.hints, table.options.clock) == ("capsa", False, 60)
    assert code_in(invitation(rig, ann).text) == table.code


async def test_an_invitation_still_works_hours_later(rig):
    (ann,) = await opened(rig, guests=())
    for _ in range(3):
        await rig.jump(2 * HOUR)
    bo = rig.person("Bo")
    await rig.command(bo, None, "join", code_in(invitation(rig, ann).text))
    assert len((await rig.table_of(bo)).seats) == 2


async def test_the_host_is_buzzed_as_a_friend_sits_down(rig):
    ann, _ = await opened(rig)
    assert rig.newest(ann, "Deal").buzzed


async def test_a_table_that_no_chat_sees_claims_no_rating(rig):
    ann, *_ = await opened(rig, "friends 3", guests=("Bo", "Cai"))
    await rig.command(ann, None, "deal")
    assert not (await rig.table_of(ann)).rated


async def test_an_invitation_on_either_platform_has_a_link_that_seats_a_telegram_friend(both):
    telegram = both.standins[1]
    (ann,) = await opened(both, guests=())
    (start,) = re.findall(r"https://t\.me/\w+\?start=([\w-]+)", invitation(both, ann).text)
    bo = both.person("Bo", on=telegram)
    await both.command(bo, None, "start", start)
    assert await both.tables_of(bo) == await both.tables_of(ann)


async def test_a_replaced_invitation_seats_nobody_and_the_new_one_does(rig):
    ann, bo = await opened(rig)
    old, cai = invitation(rig, ann), rig.person("Cai")
    stale = code_in(old.text)
    await rig.command(bo, None, "invite")
    assert not invitation(rig, bo).keys
    await rig.press(ann, old, "Replace the invitation")
    assert "No open table has that code" in await rig.command(cai, None, "join", stale)
    await rig.command(cai, None, "join", code_in(invitation(rig, ann).text))
    assert len((await rig.table_of(ann)).seats) == 3


async def test_a_groups_join_button_outlives_a_replaced_invitation(telegram):
    chat, (ann,) = await telegram.lobby("Ann")
    await telegram.command(ann, chat, "invite")
    await telegram.press(ann, telegram.newest(chat, "Replace"), "Replace")
    bo = telegram.person("Bo")
    await telegram.press(bo, telegram.board(chat), "Join")
    assert await telegram.tables_of(bo) == await telegram.tables_of(ann)
