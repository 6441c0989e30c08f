"""The stand-in refuses what Telegram refuses, so that a bot that passes has earned it."""

import asyncio
import os
import sys

import aiohttp
import pytest

from tests.adapters.screens import screen
from tests.adapters.telegram.harness import BUTTONS, until
from tests.support.standins.telegram import updates
from tests.support.standins.telegram.spec import find_spec

POLLS_AND_NEVER_ANSWERS = """
import http.client, os, time
server = http.client.HTTPConnection(os.environ["TELEGRAM_API_URL"].removeprefix("http://"))
server.request("POST", f"/bot{os.environ['TELEGRAM_TOKEN']}/getUpdates?timeout=30")
server.getresponse().read()
print("delivered", flush=True)
time.sleep(30)
"""


@pytest.fixture
async def call(world):
    """Call a method with no library in between, and return the reply."""
    base = "{TELEGRAM_API_URL}/bot{TELEGRAM_TOKEN}".format_map(world.settings())

    async def call(method, **parameters):
        async with session.post(f"{base}/{method}", json=parameters) as response:
            return await response.json()

    async with aiohttp.ClientSession() as session:
        yield call


def keyboard(*buttons):
    return {"reply_markup": {"inline_keyboard": [list(buttons)]}}


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"text": " "}, "empty"),
        ({"text": "🃏" * 2049}, "too long"),
        ({"text": "<b>open"}, "can't parse"),
        ({"text": "1 < 2"}, "can't parse"),
        ({"text": "<Ann>"}, "can't parse"),
        (keyboard({"text": "A", "callback_data": "牌" * 22}), "BUTTON_DATA_INVALID"),
        (keyboard(*[{"text": "A", "callback_data": "a"}] * 9), "too long"),
        (keyboard({"text": "A", "url": "https://t.me/bot?start=a:b"}), "START_PARAM_INVALID"),
    ],
)
async def test_a_malformed_message_is_a_violation(world, call, group, fields, reason):
    await call("sendMessage", chat_id=group.id, parse_mode="HTML", **{"text": "Hi", **fields})
    assert reason in world.violations.pop()
    assert world.visible(group) == []


async def test_length_is_counted_after_parsing(call, group):
    text = f"<b>{'&amp;' * 4096}</b>"
    assert (await call("sendMessage", chat_id=group.id, text=text, parse_mode="HTML"))["ok"]


async def test_a_bare_username_pings(world, call, bo, group):
    await call("sendMessage", chat_id=group.id, text="Your turn, @Bo")
    assert world.visible(group)[0].pinged == [bo]


@pytest.mark.skipif(find_spec() is None, reason="PLATFORM_SPECS names no folder")
@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({}, "lacks text"),
        ({"text": "Hi", "silent": True}, "no field silent"),
        ({"text": "Hi", **keyboard({"text": 1})}, "text is no String"),
    ],
)
async def test_a_request_must_match_the_spec(world, call, group, fields, reason):
    await call("sendMessage", chat_id=group.id, **fields)
    assert reason in world.violations.pop()


async def test_a_chat_takes_a_burst_of_four_and_then_one_a_second(world, call, dm):
    for _ in range(5):
        await call("sendMessage", chat_id=dm.id, text="Hi")
    world.clock.advance(1)
    await call("sendMessage", chat_id=dm.id, text="Hi")
    assert [made.status for made in world.calls] == [200, 200, 200, 200, 429, 200]
    assert "Too Many" in world.violations.pop()


async def test_edits_deletes_and_topics_share_a_groups_twenty_a_minute(world, call, group):
    topic = world.add_thread(group, "Table 1")
    await call("sendMessage", chat_id=group.id, message_thread_id=topic.id, text="Hi")
    for number in range(19):
        world.clock.advance(1)
        await call("editMessageText", chat_id=group.id, message_id=1, text=str(number))
    reply = await call("deleteMessage", chat_id=group.id, message_id=1)
    assert reply["parameters"] == {"retry_after": 41}
    assert "Too Many" in world.violations.pop()


async def test_the_whole_bot_gets_thirty_a_second(world, call):
    for _ in range(31):
        await call("sendMessage", chat_id=world.add_group("G").id, text="Hi")
    assert [made.status for made in world.calls] == [200] * 30 + [429]
    assert "Too Many" in world.violations.pop()


async def test_a_press_left_unanswered_is_a_violation(world, call, ann, group, monkeypatch):
    monkeypatch.setattr(updates, "ANSWER_SECONDS", 0.01)
    buttons = keyboard({"text": "A", "callback_data": "a"})
    await call("sendMessage", chat_id=group.id, text="Hi", **buttons)
    await call("getUpdates")
    (message,) = world.visible(group)
    assert (await world.press(ann, message, message.keys[0])).seconds is None
    assert "unanswered" in world.violations.pop()


async def test_a_press_outlives_a_killed_bot(world, bot, ann, group):
    message = await bot.show(group, screen(rows=BUTTONS))
    await bot.stop()
    await until(lambda: not world.connected.is_set())
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", POLLS_AND_NEVER_ANSWERS),
        env=os.environ | world.settings(),
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        await until(world.connected.is_set)
        press = asyncio.create_task(world.press(ann, message, message.keys[0]))
        await process.stdout.readline()
    finally:
        process.kill()
        await process.wait()
    assert (await press).seconds is None
    assert (await world.press(ann, message, message.keys[0])).seconds is None
    await bot.start()
    await bot.event(2)
