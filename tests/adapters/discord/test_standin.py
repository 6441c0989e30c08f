"""The stand-in must catch a careless bot, or the other tests prove little."""

import asyncio
import contextlib
import os

import aiohttp
import pytest

from tests.support.clocks import ManualClock
from tests.support.standins.discord import markdown


class BareBot:
    """Speaks to the stand-in with no library to keep it within the rules."""

    def __init__(self, discord, session):
        self.discord = discord
        self.session = session

    async def call(self, method, path, body=None):
        url = f"{self.discord.api_url}/api/v10{path}"
        headers = {"Authorization": f"Bot {self.discord.token}"}
        async with self.session.request(method, url, json=body, headers=headers) as response:
            return response.status

    async def send(self, chat, **body):
        return await self.call("POST", f"/channels/{chat.id}/messages", body)

    async def connect(self, intents=0):
        await self.call("PUT", "/applications/998/commands", [{"name": "hand", "description": "?"}])
        self.socket = await self.session.ws_connect(self.discord.gateway_url)
        identify = {"token": self.discord.token, "intents": intents}
        await self.socket.send_json({"op": 2, "d": identify})
        await self.socket.receive()
        await self.socket.receive()

    async def hear_command(self, user, chat):
        self.answer = asyncio.create_task(self.discord.command(user, chat, "hand"))
        self.interaction = (await self.socket.receive_json())["d"]

    async def acknowledge(self, **body):
        path = f"/interactions/{self.interaction['id']}/{self.interaction['token']}/callback"
        return await self.call("POST", path, body)

    async def follow_up(self, **body):
        return await self.call("POST", f"/webhooks/998/{self.interaction['token']}", body)


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
async def bot(discord):
    async with aiohttp.ClientSession() as session:
        yield BareBot(discord, session)


@contextlib.contextmanager
def caught(discord):
    assert discord.violations == []
    yield
    assert len(discord.violations) == 1
    discord.violations.clear()


def row(*ids, label="x"):
    buttons = [{"type": 2, "style": 2, "label": label, "custom_id": id_} for id_ in ids]
    return {"type": 1, "components": buttons}


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"content": "x" * 2001},
        {"content": "x", "nonce": "n" * 26},
        {"components": [row(str(n)) for n in range(6)]},
        {"components": [row(*"abcdef")]},
        {"components": [row("a"), row("a")]},
        {"components": [row("a" * 101)]},
        {"components": [row("a", label="x" * 81)]},
    ],
)
async def test_a_malformed_message_is_refused(discord, bot, group, body):
    with caught(discord):
        assert await bot.send(group, **body) == 400


@pytest.mark.skipif(not os.environ.get("PLATFORM_SPECS"), reason="needs PLATFORM_SPECS")
@pytest.mark.parametrize("body", [{"tts": "loud"}, {"components": [row("a") | {"id": "one"}]}])
async def test_a_body_against_the_spec_is_refused(discord, bot, group, body):
    with caught(discord):
        assert await bot.send(group, content="x", **body) == 400


async def test_an_unknown_route_is_refused(discord, bot):
    with caught(discord):
        assert await bot.call("GET", "/nowhere") == 404


async def test_a_channel_takes_five_messages_in_five_seconds(discord, bot, group, clock):
    with caught(discord):
        assert [await bot.send(group, content="x") for _ in range(6)] == [200] * 5 + [429]
    clock.advance(5)
    assert await bot.send(group, content="x") == 200


async def test_a_bot_makes_fifty_requests_a_second(discord, bot):
    with caught(discord):
        statuses = [await bot.send(discord.add_group("g"), content="x") for _ in range(51)]
    assert statuses == [200] * 50 + [429]


async def test_mentions_ping_unless_forbidden(discord, bot, group, ann):
    bo = discord.add_user("Bo")
    await bot.send(group, content=f"<@{ann.id}>")
    await bot.send(group, content="\\@everyone")
    await bot.send(group, content=f"@here <@{ann.id}>", allowed_mentions={"parse": []})
    assert [message.pinged for message in discord.visible(group)] == [[ann], [ann, bo], []]


def test_markup_that_is_not_escaped_changes_the_text():
    assert markdown.read("# **a** _b_ [c](d) \\*e\\*", {}) == "a b c *e*"


async def test_a_privileged_intent_is_refused(discord, bot):
    with caught(discord):
        await bot.connect(intents=1 << 15)
    assert bot.socket.close_code == 4014


async def test_an_unregistered_command_cannot_be_sent(discord, bot, group, ann):
    await bot.connect()
    with caught(discord):
        await discord.command(ann, group, "deal")


async def test_an_acknowledgement_has_a_deadline(discord, bot, group, ann):
    discord.deadline = 0.02
    await bot.connect()
    with caught(discord):
        await bot.hear_command(ann, group)
        assert (await bot.answer).seconds is None
        assert await bot.acknowledge(type=5) == 404


async def test_an_interaction_is_acknowledged_once_and_lasts_15_minutes(
    discord, bot, group, ann, clock
):
    await bot.connect()
    await bot.hear_command(ann, group)
    await bot.acknowledge(type=4, data={"content": "x"})
    with caught(discord):
        assert await bot.acknowledge(type=5) == 400
    clock.advance(15 * 60 + 1)
    with caught(discord):
        assert await bot.follow_up(content="x") == 401


async def test_a_public_defer_makes_the_answer_public(discord, bot, group, ann):
    await bot.connect()
    await bot.hear_command(ann, group)
    await bot.acknowledge(type=5)
    await bot.follow_up(content="A hand", flags=64)
    assert [message.text for message in discord.visible(group)] == ["A hand"]


async def test_an_act_returns_when_the_bot_dies(bot, group, ann):
    await bot.connect()
    await bot.hear_command(ann, group)
    await bot.session.close()
    assert (await asyncio.wait_for(bot.answer, 1)).seconds is None
