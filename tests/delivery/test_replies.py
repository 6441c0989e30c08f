"""Everyone who asks is answered, however many ask at once."""

import pytest

from adapters.telegram import dispatch
from bot.chat.chat_request import MOST_OWED
from bot.delivery import outbox
from tests.support.reading import has_key, key


def links_in(rig, chat):
    return [message for message in rig.messages(chat) if has_key(message, "Open our DM")]


def newcomers(rig, count):
    return [rig.person(f"P{number:02}") for number in range(count)]


@pytest.mark.parametrize("command", ["new", "tournament"])
@pytest.mark.parametrize("how", ["typing", "late taps"])
async def test_newcomers_who_join_at_once_are_all_led_to_the_dm(
    telegram, monkeypatch, command, how
):
    rig, chat, people = telegram, telegram.group(), newcomers(telegram, 12)
    await rig.command(rig.person("Ann"), chat, command)
    board = rig.newest(chat, "Join")
    if how == "typing":
        await rig.act(*(rig.world.command(user, chat, "join") for user in people))
    else:
        monkeypatch.setattr(dispatch, "ANSWER_SECONDS", 0)
        await rig.act(*(rig.world.press(user, board, key(board, "Join")) for user in people))
    links = links_in(rig, chat)
    assert len(links) <= 4
    for user in people:
        (link,) = (each for each in links if user.name in each.text)
        if user in people[-3:]:
            await rig.press(user, link, "Open our DM")
            assert await rig.tables_of(user)


async def test_more_names_than_one_message_holds_go_in_the_next(telegram, monkeypatch):
    monkeypatch.setattr(outbox, "MOST_CALLED", 3)
    rig, chat, people = telegram, telegram.group(), newcomers(telegram, 7)
    await rig.command(rig.person("Ann"), chat, "tournament")
    rig.world.inject("throttle", chat=chat)
    await rig.act(*(rig.world.command(user, chat, "join") for user in people))
    assert [link.text.count("P0") for link in links_in(rig, chat)] == [3, 3, 1]


async def test_a_crowd_gets_each_different_answer_once(telegram):
    rig, chat = telegram, telegram.group()
    commands = [("rules", preset) for preset in ("tiantian", "hong_kong", "capsa")]
    commands += [("help",), ("top",), ("history",)]
    asked = zip(newcomers(rig, 18), 3 * commands, strict=True)
    rig.world.inject("throttle", chat=chat)
    await rig.act(*(rig.world.command(user, chat, *command) for user, command in asked))
    answers = [message.text for message in rig.messages(chat)]
    assert len(answers) == len(set(answers)) == len(commands)


async def test_someone_who_asks_too_much_is_told_so_and_crowds_out_nobody(telegram):
    rig, chat, (pest, bo) = telegram, telegram.group(), newcomers(telegram, 2)
    topics = [rig.world.add_thread(chat, f"Topic {number}") for number in range(MOST_OWED)]
    rig.world.inject("throttle", chat=chat, seconds=20)
    await rig.act(*(rig.world.command(pest, topic, "help") for topic in topics), settle=False)
    for user, command in ((pest, "top"), (pest, "history"), (bo, "rules")):
        await rig.act(rig.world.command(user, chat, command), settle=False)
    await rig.wait(60)
    assert all(rig.messages(topic) for topic in topics)
    warning, rules = rig.messages(chat)
    assert "Too many" in warning.text
    assert "Low to high" in rules.text


async def test_a_flood_of_typing_is_told_once_that_the_rest_is_ignored(telegram):
    ann = telegram.person("Ann")
    await telegram.act(*(telegram.world.say(ann, "/help") for _ in range(50)))
    assert sum("Too many" in message.text for message in telegram.messages(ann)) == 1


async def test_an_answer_that_a_group_refuses_comes_by_dm(telegram):
    ann, chat = telegram.person("Ann"), telegram.group()
    await telegram.command(ann, None, "help")
    telegram.world.restrict(chat, post=False)
    assert "Low to high" in await telegram.command(ann, chat, "rules")


async def test_a_private_answer_that_cannot_be_edited_is_followed_by_another(discord):
    ann, chat = discord.person("Ann"), discord.group()
    await discord.command(ann, chat, "top")
    answer = discord.newest(chat, reader=ann)
    discord.world.remove_message(answer)
    assert "Top players" in await discord.press(ann, answer, "All time")


@pytest.mark.parametrize("admin", [True, False])
async def test_refused_cards_are_taken_out_of_a_group_if_the_bot_may(telegram, admin):
    rig = telegram
    chat, (ann, *_) = await rig.match()
    if admin:
        rig.world.promote_bot(chat)
    assert "type your cards in our DM" in await rig.command(ann, chat, "play", "5c")
    assert any("5c" in text for text in rig.world.written_in(chat)) is not admin
    assert "in our DM" not in await rig.command(ann, None, "play", "5c")
    await rig.command(ann, chat, "play", "4d")
    assert "4d" in rig.world.written_in(chat)[-1]
    assert "Bo ◀" in rig.board(chat).text


async def test_a_bystanders_play_for_another_bot_is_left_alone(telegram):
    chat, _ = await telegram.match()
    telegram.world.promote_bot(chat)
    await telegram.act(telegram.world.bare_command(telegram.person("Eve"), chat, "play", "a song"))
    assert telegram.world.written_in(chat)[-1] == "/play a song"
