"""A call that gets no answer from the Bot API says why."""

import asyncio

import pytest
from aiohttp import web

from adapters.network import Network
from adapters.telegram import transport
from bot.platform.failures import TryLater
from tests.adapters.screens import screen
from tests.adapters.telegram.harness import Served, until


class NamingNetwork(Network):
    def cause(self, error):
        return f"it raised {type(error).__name__}"


class BrokenNetwork(NamingNetwork):
    def connector(self, limit=0):
        raise FileNotFoundError


async def cause_of(call):
    with pytest.raises(TryLater) as caught:
        await call
    return caught.value.cause


async def test_the_network_names_the_cause_of_a_failed_connection(world):
    served = Served(world, network=NamingNetwork())
    await world.stop()
    assert await cause_of(served.adapter.identify()) == "it raised ClientConnectorError"


async def test_a_network_that_cannot_make_a_pool_is_an_outage(world):
    served = Served(world, network=BrokenNetwork())
    assert await cause_of(served.adapter.identify()) == "it raised FileNotFoundError"


async def test_silence_is_named(world, idle_bot, monkeypatch):
    monkeypatch.setattr(transport, "CALL_SECONDS", 0.2)
    monkeypatch.setattr(web.BaseRequest, "post", lambda request: asyncio.Event().wait())
    monkeypatch.setattr(web.BaseRequest, "json", lambda request: asyncio.Event().wait())
    assert "no answer came in time" in await cause_of(idle_bot.adapter.identify())


@pytest.mark.parametrize("status", [200, 400, 401, 403, 404, 407])
@pytest.mark.parametrize("page", ["<html>Blocked</html>", '{"error": "blocked"}', "[]"])
async def test_another_servers_page_is_no_bad_token_or_closed_dm(world, bot, dm, status, page):
    world.intercept(status, page)
    for call in (bot.adapter.identify(), bot.show(dm, screen())):
        assert f"(HTTP {status}) is not the Bot API" in await cause_of(call)


async def test_the_log_names_each_cause_of_an_outage_once(world, idle_bot, caplog):
    idle_bot.launch()
    for status in (503, 404):
        world.intercept(status)
        idle_bot.clock.pauses.clear()
        await until(lambda: len(idle_bot.clock.pauses) >= 3)
    first, second = caplog.messages
    assert "in trouble (HTTP 503)" in first
    assert "(HTTP 404) is not the Bot API" in second
