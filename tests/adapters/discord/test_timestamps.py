import pytest

from bot.platform.failures import TryLater
from tests.adapters.discord.shorthand import ROWS, address, post
from tests.adapters.screens import screen
from tests.support.clocks import ManualClock


@pytest.fixture
def clock():
    return ManualClock()


def about(moment):
    return pytest.approx(moment, abs=0.01, rel=0)


@pytest.mark.parametrize("skew", [-3600, 0, 3600])
async def test_replayed_events_say_when_they_were_made(
    discord, adapter, handler, clock, group, ann, skew
):
    discord.skew = skew
    message = await post(adapter, group, rows=ROWS)
    made = clock.now()
    discord.hold_events()
    await discord.say(ann, "3s")
    await discord.command(ann, group, "play", "3s")
    await discord.press(ann, message, message.keys[0])
    clock.advance(90)
    await discord.release_events()
    assert [(await handler.event()).sent_at for _ in range(3)] == [about(made)] * 3


async def test_prompt_input_is_not_late_once_a_clock_is_set(discord, adapter, handler, clock, ann):
    await post(adapter, discord.dm(ann))
    discord.skew = -600
    await post(adapter, discord.dm(ann))
    await discord.say(ann, "3s")
    assert (await handler.event()).sent_at == about(clock.now())


async def test_a_resent_message_is_not_taken_for_a_set_clock(
    discord, adapter, handler, clock, group, ann
):
    await post(adapter, group)
    made = clock.now()
    discord.hold_events()
    await discord.say(ann, "3s")
    discord.inject("lose_reply")
    with pytest.raises(TryLater):
        await adapter.send(address(group), screen(), "once")
    clock.advance(90)
    await adapter.send(address(group), screen(), "once")
    await discord.release_events()
    assert (await handler.event()).sent_at == about(made)
