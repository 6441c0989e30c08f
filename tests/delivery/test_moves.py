"""Whichever call learns that a chat has moved or is gone, the bot acts on it."""

import pytest

from bot.platform.messenger import Address
from bot.store import chats
from bot.store.errors import Unavailable
from tests.support.evenings import FIRST_NIGHT, ask, one_deal_match, top
from tests.support.reading import has_key, is_ending


@pytest.mark.parametrize("command", ["new", "tournament"])
async def test_what_is_opened_just_after_a_move_can_be_joined(telegram, command):
    chat, (ann, bo, *_) = await one_deal_match(telegram)
    await telegram.stop()
    await telegram.world.upgrade(chat)
    await telegram.world.command(ann, chat, command)
    telegram.clock.advance(2)  # A new process knows nothing of the last second's calls.
    await telegram.start()
    await telegram.until(lambda: any(has_key(each, "Join") for each in telegram.messages(chat)))
    await telegram.press(bo, telegram.newest(chat, "Join"), "Join")
    assert await telegram.tables_of(bo)


async def test_a_reply_that_learns_of_a_move_follows_it_and_so_does_the_history(telegram):
    chat, (ann, *_) = await one_deal_match(telegram)
    old = await ask(telegram, ann, chat, "top")
    await telegram.world.upgrade(chat, announced=False)
    await telegram.press(ann, old, "All time")
    answer = telegram.newest(chat)
    assert answer is not old
    assert "Top players" in answer.text
    assert await top(telegram, ann, chat) == FIRST_NIGHT


async def test_a_delete_that_learns_of_a_move_is_heeded(telegram):
    chat, (ann, *_) = await one_deal_match(telegram)
    address = Address(str(chat.id))
    await telegram.world.upgrade(chat, announced=False)
    telegram.deliveries[0].outbox.delete(address, "1")
    await telegram.wait(5)
    assert await top(telegram, ann, chat) == FIRST_NIGHT


@pytest.mark.parametrize("announced", [True, False])
@pytest.mark.slow
async def test_a_match_that_ends_as_its_group_moves_has_its_ending_there(telegram, announced):
    chat, (ann,) = await telegram.match("Ann", cap="none", deals="1")
    await telegram.wait(60)
    telegram.world.inject("throttle", chat=chat, seconds=600)
    await telegram.act(telegram.world.command(ann, telegram.dm(ann), "auto"), settle=False)
    await telegram.wait(300)
    assert await telegram.tables_of(ann) == []
    await telegram.world.upgrade(chat, announced=announced)
    await telegram.wait(400)
    result, ending = telegram.messages(chat)[-2:]
    assert "wins deal 1" in result.text
    assert is_ending(ending)


async def test_a_move_that_could_not_be_saved_is_saved_before_the_next_command(
    telegram, monkeypatch
):
    telegram.expects_errors = True
    chat, (ann, *_) = await one_deal_match(telegram)
    failed = []

    async def fail(*facts):
        failed.append(facts)
        raise Unavailable

    with monkeypatch.context() as patch:
        patch.setattr(telegram.app.reports, "chat_moved", fail)
        await telegram.world.upgrade(chat)
        await telegram.until(lambda: failed)
    assert await top(telegram, ann, chat) == FIRST_NIGHT


async def test_a_reply_that_finds_the_bot_removed_frees_the_chat(telegram):
    chat, (ann, *_) = await telegram.lobby("Ann")
    telegram.world.refuse(403, "Forbidden: bot was kicked from the group chat")
    await telegram.command(ann, chat, "help")
    stored = await telegram.database.read(chats.find, "telegram", str(chat.id), "")
    assert stored.table_id is None
