import asyncio
import logging

import pytest

from adapters.discord import failures, tracing
from bot.platform.failures import (
    ChatGone,
    DmsSuspended,
    MessageGone,
    NamesRefused,
    PicturesRefused,
    Rejected,
    TryLater,
    Unreachable,
)
from bot.platform.screen import File
from tests.adapters.discord.shorthand import PNG, ROWS, address, edit, post
from tests.adapters.screens import screen
from tests.support.standins.discord.refusals import Throttled


@pytest.mark.parametrize(
    ("code", "failure"),
    [
        (50007, Unreachable),
        (50278, Unreachable),
        (10008, MessageGone),
        (10003, ChatGone),
        (50001, Unreachable),
        (50013, Unreachable),
        (50083, MessageGone),
        (160005, Unreachable),
        (30046, MessageGone),
        (200000, NamesRefused),
        (240000, NamesRefused),
        (400001, PicturesRefused),
        (20009, PicturesRefused),
        (40005, PicturesRefused),
        (20026, DmsSuspended),
        (40004, Unreachable),
        (40333, TryLater),
        (50035, Rejected),
        (12345, Rejected),
    ],
)
async def test_each_error_code_has_its_failure(discord, adapter, group, code, failure):
    message = await post(adapter, group)
    discord.inject(code)
    with pytest.raises(failure) as raised:
        await edit(adapter, message)
    assert raised.type is failure


async def test_after_a_removal_dms_reach_only_those_in_another_server(discord, adapter, group, ann):
    bo = discord.add_user("Bo")
    discord.share_server(bo)
    await post(adapter, discord.dm(ann))
    await discord.remove_bot(group)
    with pytest.raises(Unreachable, match="50278"):
        await post(adapter, discord.dm(ann))
    await post(adapter, discord.dm(bo))


async def test_a_closed_dm_opens_but_takes_no_message(discord, adapter, ann):
    await discord.close_dm(ann)
    assert await adapter.open_dm(str(ann.id)) == str(discord.dm(ann).id)
    with pytest.raises(Unreachable):
        await post(adapter, discord.dm(ann))
    await discord.reopen_dm(ann)
    await post(adapter, discord.dm(ann))


async def test_opening_dms_too_fast_means_backing_off(discord, adapter, ann):
    discord.inject(40003, on="open_dm")
    with pytest.raises(TryLater) as raised:
        await adapter.open_dm(str(ann.id))
    assert raised.value.seconds > 0


async def test_a_chat_without_pictures_still_takes_text(discord, adapter, group):
    discord.restrict(group, pictures=False)
    with pytest.raises(PicturesRefused):
        await post(adapter, group, png=PNG)
    message = await post(adapter, group)
    with pytest.raises(PicturesRefused):
        await edit(adapter, message, png=PNG)


async def test_a_refused_file_is_not_to_be_tried_without_a_picture(discord, adapter, group):
    discord.refuse_uploads(group)
    with pytest.raises(Unreachable):
        await post(adapter, group, file=File("deal.txt", b"3d"))


async def test_a_quarantine_is_named_for_the_host(discord, adapter, ann, caplog):
    discord.quarantined = True
    with pytest.raises(DmsSuspended):
        await adapter.open_dm(str(ann.id))
    with pytest.raises(DmsSuspended):
        await post(adapter, discord.dm(ann))
    (line,) = caplog.messages
    assert "20026" in line
    assert "quarantined" in line


async def test_each_code_is_logged_but_seldom(discord, adapter, clock, caplog):
    async def refuse(code):
        discord.inject(code)
        with pytest.raises(Unreachable):
            await post(adapter, discord.add_group("cards"))

    for code in (50007, 50007, 50013, 50007):
        await refuse(code)
    clock.origin -= tracing.LOG_INTERVAL  # A fast clock leaps ahead when its origin recedes.
    await refuse(50007)
    assert [line.partition(": ")[2] for line in caplog.messages] == [
        "error 50007, HTTP 403 (1 so far)",
        "error 50013, HTTP 403 (1 so far)",
        "error 50007, HTTP 403 (4 so far)",
    ]


async def test_a_new_message_reopens_a_thread_unless_it_is_locked(discord, adapter, group):
    thread = discord.add_thread(group, "friday")
    message = await post(adapter, thread)
    discord.archive(thread)
    with pytest.raises(MessageGone):
        await edit(adapter, message)
    await post(adapter, thread)
    await edit(adapter, message)
    discord.archive(thread, locked=True)
    with pytest.raises(Unreachable):
        await post(adapter, thread)


async def test_a_private_thread_is_unreachable_until_the_bot_is_added(discord, adapter, group):
    thread = discord.add_thread(group, "secret", private=True)
    with pytest.raises(Unreachable):
        await post(adapter, thread)
    discord.set_thread_member(thread)
    await post(adapter, thread)


async def test_deleting_what_is_gone_succeeds(discord, adapter, group):
    message = await post(adapter, group)
    await adapter.delete(address(group), str(message.id))
    assert discord.visible(group) == []
    await adapter.delete(address(group), str(message.id))
    discord.delete_channel(group)
    await adapter.delete(address(group), str(message.id))


async def test_a_server_error_is_one_attempt(discord, adapter, group):
    discord.inject("error")
    with pytest.raises(TryLater) as raised:
        await post(adapter, group)
    assert raised.value.seconds is None
    assert [call.status for call in discord.calls] == [502]


async def test_a_lost_reply_can_be_retried_without_a_duplicate(discord, adapter, group):
    discord.inject("lose_reply")
    with pytest.raises(TryLater):
        await adapter.send(address(group), screen(), "once")
    message_id = await adapter.send(address(group), screen(), "once")
    assert list(group.messages) == [int(message_id)]


async def test_a_short_throttle_is_waited_out(discord, adapter, group):
    discord.inject("throttle", seconds=2)
    await post(adapter, group, png=PNG)
    assert [call.status for call in discord.calls] == [429, 200]


async def test_a_long_throttle_says_how_long_and_spares_other_chats(discord, adapter, group, clock):
    discord.inject("throttle", chat=group, seconds=20 * clock.speed)
    with pytest.raises(TryLater) as raised:
        await post(adapter, group)
    assert raised.value.seconds == pytest.approx(20, abs=0.5)
    await post(adapter, discord.add_group("other"))


async def test_a_global_throttle_is_left_to_the_caller(discord, adapter, group, monkeypatch):
    def throttle():
        raise Throttled(0.5, everywhere=True)

    with monkeypatch.context() as patch:
        patch.setattr(discord.traffic, "count", throttle)
        with pytest.raises(TryLater) as raised:
            await post(adapter, group)
    assert raised.value.seconds == 0.5
    await post(adapter, group)


async def test_a_burst_follows_the_rate_limit_headers(discord, adapter, group):
    for _ in range(12):
        await post(adapter, group)
    assert {call.status for call in discord.calls} == {200}


async def test_a_silent_request_is_given_up(monkeypatch):
    monkeypatch.setattr(failures, "REQUEST_TIMEOUT", 0.01)
    with pytest.raises(TryLater, match="no answer"):
        await failures.attempt(asyncio.Event().wait())


async def test_no_log_quotes_a_token_a_message_or_a_button(
    discord, idle_adapter, start, handler, group, ann, caplog
):
    caplog.set_level(logging.DEBUG)
    start(idle_adapter)
    await handler.ready.get()
    message = await post(idle_adapter, group, "secret hand", rows=ROWS)
    handler.script = lambda responder: responder.reply_ephemeral(screen("secret hand"))
    discord.inject("lose_reply", on="answer")
    await discord.press(ann, message, message.keys[0])
    await discord.command(ann, group, "play", "secret play")
    for secret in (discord.token, "interaction-token", "secret", "pass-1"):
        assert secret not in caplog.text
