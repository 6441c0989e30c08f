"""An event says when it was written, by our clock, whatever Telegram's clock says."""

import pytest

from tests.adapters.screens import screen
from tests.adapters.telegram.harness import BUTTONS, Served

SKEWS = [0, 3600, -3600]


@pytest.fixture
async def idle_bot(world):
    served = Served(world, clock=world.clock)
    yield served
    await served.stop()


async def age_of_a_message(world, bot, user, held_for=0):
    count = len(bot.events) + 1
    world.hold_events()
    await world.say(user, "3h")
    world.clock.advance(held_for)
    await world.release_events()
    return world.clock.now() - (await bot.event(count)).sent_at


@pytest.mark.parametrize("skew", SKEWS)
async def test_the_first_message_after_a_start_shows_its_age(world, idle_bot, ann, skew):
    world.skew = skew
    await world.say(ann, "3h")
    world.clock.advance(200)
    await idle_bot.start()
    assert (await idle_bot.event()).sent_at == world.clock.now() - 199


@pytest.mark.parametrize("skew", SKEWS)
@pytest.mark.parametrize("header_skew", [0, None, 90, -90])
async def test_our_own_messages_tell_the_time_if_the_header_cannot(
    world, idle_bot, ann, group, skew, header_skew
):
    world.skew, world.header_skew = skew, header_skew
    await idle_bot.start()
    await idle_bot.show(group, screen())
    assert await age_of_a_message(world, idle_bot, ann, held_for=200) == 199
    assert await age_of_a_message(world, idle_bot, ann) == 0


@pytest.mark.parametrize("skew", [3600, -3600])
async def test_setting_a_clock_makes_no_message_look_late(world, bot, ann, group, skew):
    await bot.show(group, screen())
    world.skew = skew
    assert await age_of_a_message(world, bot, ann) == 0


async def test_a_press_is_as_old_as_its_arrival(world, bot, ann, group):
    message = await bot.show(group, screen(rows=BUTTONS))
    world.hold_events()
    await world.press(ann, message, message.keys[0])
    world.clock.advance(100)
    await world.release_events()
    assert (await bot.event()).sent_at == world.clock.now()
