"""Which updates become events, and what those say."""

import asyncio

import pytest

from bot.platform.events import Command, Place, Press, Sender, Typed
from tests.adapters.screens import screen
from tests.adapters.telegram.harness import BUTTONS, requests, until


async def test_a_group_command_says_who_where_and_what(world, bot, ann, group):
    await world.command(ann, group, "new", players=3, cap=50)
    event = await bot.event()
    assert event.platform == "telegram"
    assert event.sender == Sender(str(ann.id), "Ann Lee", "en", "annlee")
    assert event.place == Place(str(group.id), title="Cards")
    assert event.action == Command("new", "players=3 cap=50")
    assert event.leaves_message


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("/new", Command("new", addressed=False)),
        ("/NEW@chudaditestbot", Command("new")),
        ("/play  3s\n3h ", Command("play", "3s\n3h", addressed=False)),
        ("/play♠3", Command("play", "♠3", addressed=False)),
        ("/dance@ChuDaDiTestBot now", Command("dance", "now")),
    ],
)
async def test_commands_are_read_as_people_type_them(world, bot, ann, group, text, command):
    await world.post(ann, group, text)
    assert (await bot.event()).action == command


@pytest.mark.parametrize("text", ["/new@otherbot", "/dance", "3s 3h", "see /new", "/"])
async def test_group_talk_that_is_not_for_us_is_ignored(world, bot, ann, group, text):
    await world.post(ann, group, text)
    await world.command(ann, group, "help")
    assert (await bot.event()).action == Command("help")


@pytest.mark.parametrize(
    ("text", "action"),
    [("/start j-12", Command("start", "j-12")), ("/dance", Command("dance")), ("99", Typed("99"))],
)
async def test_everything_typed_in_a_dm_is_passed_on(world, bot, ann, text, action):
    await world.say(ann, text)
    event = await bot.event()
    assert (event.action, event.leaves_message) == (action, True)
    assert event.place == Place(str(ann.id), private=True)


async def test_a_reply_names_only_a_message_of_the_bots_in_a_dm(world, bot, ann, dm, group):
    panel, board = await bot.show(dm, screen()), await bot.show(group, screen())
    await world.say(ann, "3s", reply_to=panel)
    await world.say(ann, "/pass", reply_to=panel)
    await world.say(ann, "3s", reply_to=ann)
    await world.say(ann, "3s")
    await world.reply(ann, group, "/pass", to=board)
    await bot.event(6)
    named = [event.replied_message_id for event in bot.events[1:]]
    assert named == [str(panel.id), str(panel.id), "", "", ""]


async def test_edited_and_forwarded_commands_do_nothing(world, idle_bot, ann, group):
    await world.edited_command(ann, group, "end")
    origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Someone"}
    await world.post(ann, group, "/end", forward_origin=origin)
    await world.command(ann, group, "help")
    await idle_bot.start()
    assert (await idle_bot.event()).action == Command("help")


@pytest.mark.parametrize("as_caption", [False, True])
async def test_a_forward_to_the_dm_is_text_and_never_a_command(world, bot, ann, as_caption):
    await world.forward(ann, "/join ABCD", as_caption=as_caption)
    assert (await bot.event()).action == Typed("/join ABCD", forwarded=True)


async def test_a_mention_is_an_id_only_for_someone_with_no_username(world, bot, ann, bo, group):
    mei = world.add_user("小美")
    await world.command(ann, group, "kick", world.mention(bo))
    await world.command(ann, group, "kick", world.mention(mei))
    await bot.event(2)
    assert [event.action for event in bot.events] == [
        Command("kick", "@bo"),
        Command("kick", "小美", mentions=(str(mei.id),)),
    ]


async def test_a_reply_names_a_person_or_addresses_the_bot(world, bot, ann, bo, group):
    topic = world.add_thread(group, "Table 1")
    await world.reply(ann, topic, "/kick", to=bo)
    await world.reply(ann, topic, "/kick", to=await bot.show(topic, screen()))
    await bot.event(2)
    assert [event.action for event in bot.events] == [
        Command("kick", replies_to=str(bo.id), addressed=False),
        Command("kick", addressed=True),
    ]


@pytest.mark.parametrize(
    "author",
    [
        {"from": {"id": 5, "is_bot": True, "first_name": "Music"}},
        {
            "from": {"id": 777000, "is_bot": False, "first_name": "Telegram"},
            "sender_chat": {"id": -5, "type": "channel"},
        },
    ],
)
async def test_a_reply_to_another_bot_or_a_channel_names_nobody(world, bot, ann, group, author):
    answered = {"message_id": 9, "date": 1, "chat": {"id": group.id, "type": "group"}}
    await world.post(ann, group, "/end", reply_to_message=answered | author)
    assert (await bot.event()).action == Command("end", addressed=False)


async def test_writing_in_a_topic_is_no_reply_to_whoever_opened_it(world, bot, bo, group):
    await world.bare_command(bo, world.add_thread(group, "Table 1"), "kick")
    assert (await bot.event()).action == Command("kick", addressed=False)


async def test_every_poll_names_the_updates_it_wants(world, bot):
    wanted = requests(world, "getUpdates")[0]["allowed_updates"]
    assert wanted == ["message", "callback_query", "my_chat_member"]


@pytest.mark.parametrize("as_channel", [False, True])
async def test_anonymous_posters_are_nobody(world, bot, group, as_channel):
    await world.anonymous_command(group, "join", as_channel=as_channel)
    assert (await bot.event()).sender is None


async def test_a_press_names_its_data_and_message(world, bot, ann, group):
    message = await bot.show(group, screen(rows=BUTTONS))
    await world.press(ann, message, message.keys[0])
    event = await bot.event()
    assert event.action == Press("pass-7", str(message.id))
    assert (event.sender.id, event.leaves_message) == (str(ann.id), False)


async def test_a_repeat_keeps_its_id_and_nothing_else_shares_it(world, bot, ann, group):
    await world.command(ann, group, "help")
    await world.repeat_last()
    await world.say(ann, "the first message of another chat")
    message = await bot.show(group, screen(rows=BUTTONS))
    await world.press(ann, message, message.keys[0])
    await world.press(ann, message, message.keys[0])
    await world.repeat_last()
    await bot.event(6)
    ids = [event.id for event in bot.events]
    assert (ids[0], ids[4]) == (ids[1], ids[5])
    assert len(set(ids)) == 4


async def test_update_ids_may_restart_lower(world, bot, ann):
    await world.say(ann, "before")
    await until(lambda: requests(world, "getUpdates")[-1]["offset"] > 0)
    world.restart_update_ids(7)
    await until(lambda: requests(world, "getUpdates")[-1]["offset"] == 0)
    await world.say(ann, "after")
    assert (await bot.event(2)).action == Typed("after")


async def test_an_unreadable_update_is_skipped_and_not_logged(world, bot, ann, caplog):
    world.push_update("message", {"text": "secret"})
    await world.say(ann, "next")
    assert (await bot.event()).action == Typed("next")
    assert "cannot be read" in caplog.text
    assert "secret" not in caplog.text


async def test_a_topic_is_a_place_but_a_chain_of_replies_is_not(world, bot, ann, group):
    topic = world.add_thread(group, "Table 1")
    await world.command(ann, topic, "new")
    await world.post(ann, group, "/new", message_thread_id=5)
    await bot.event(2)
    assert [event.place.topic_id for event in bot.events] == [str(topic.id), ""]
    assert {event.place.channel_id for event in bot.events} == {str(group.id)}


@pytest.mark.parametrize("inaccessible", [False, True])
async def test_a_press_keeps_its_topic(world, bot, ann, group, inaccessible):
    topic = world.add_thread(group, "Table 1")
    message = await bot.show(topic, screen(rows=BUTTONS))
    await world.press(ann, message, message.keys[0], inaccessible=inaccessible)
    assert (await bot.event()).place.topic_id == str(topic.id)


async def test_an_upgrade_is_reported_once(world, bot, ann, group):
    old_id = str(group.id)
    await world.upgrade(group)
    await world.command(ann, group, "table")
    assert (await bot.event()).place.channel_id == str(group.id)
    assert bot.notices == [("chat_moved", "telegram", old_id, str(group.id))]


async def test_an_upgrade_is_reported_if_only_the_new_chat_announces_it(world, bot, ann, group):
    old_id = group.id
    await world.upgrade(group, announced=False)
    await world.post(ann, group, None, migrate_from_chat_id=old_id)
    await world.command(ann, group, "table")
    await bot.event()
    assert bot.notices == [("chat_moved", "telegram", str(old_id), str(group.id))]


async def test_an_upgrade_keeps_its_place_among_slow_commands(world, idle_bot, ann, bo, group):
    order, pauses = [], {"new": 0.1, "join": 0}

    async def react(event, _):
        await asyncio.sleep(pauses[event.action.name])
        order.append(event.action.name)

    async def chat_moved(*_):
        await asyncio.sleep(0.05)
        order.append("move")

    idle_bot.react, idle_bot.chat_moved = react, chat_moved
    await world.command(ann, group, "new")
    await world.upgrade(group)
    await world.command(bo, group, "join")
    await idle_bot.start()
    await until(lambda: len(order) == 3)
    assert order == ["new", "move", "join"]


async def test_asking_after_an_admin_follows_a_move(world, bot, ann, group):
    answers, old_id = [], str(group.id)
    message = await bot.show(group, screen(rows=BUTTONS))
    await world.upgrade(group, announced=False)

    async def react(_, responder):
        answers.append(await responder.is_admin())

    bot.react = react
    await world.press(ann, message, message.keys[0])
    assert answers == [True]
    assert bot.notices == [("chat_moved", "telegram", old_id, str(group.id))]


async def test_a_members_removal_and_return_are_reported_but_not_leaving(
    world, bot, ann, bo, group
):
    await world.remove_member(ann, group, by=ann)
    await world.remove_member(bo, group, by=None)
    await world.add_member(bo, group)
    await world.command(bo, group, "top")
    await bot.event()
    who = "telegram", str(group.id), str(bo.id)
    assert bot.notices == [("removed", *who), ("joined", *who)]


async def test_being_removed_or_blocked_is_reported(world, bot, ann, group, dm):
    await world.remove_bot(group)
    await world.close_dm(ann)
    await world.say(ann, "back again")
    await bot.event(2)
    assert bot.notices == [
        ("chat_gone", "telegram", str(group.id)),
        ("dm_closed", "telegram", str(ann.id)),
    ]
