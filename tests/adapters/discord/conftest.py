"""The real adapter and the real discord.py, talking to the stand-in."""

import asyncio
import contextlib

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from adapters.discord import DiscordAdapter
from tests.support.clocks import FastClock
from tests.support.menu import MENU
from tests.support.standins.discord import DiscordStandIn


class Recorder:
    """A handler that notes what it hears, and answers with `script(responder)`."""

    menu = MENU

    def __init__(self):
        self.ready = asyncio.Queue()
        self.gone = asyncio.Queue()
        self.layouts = []
        self.stores_layouts = True
        self.script = None
        self.suggestions = None
        self._handled = asyncio.Queue()

    async def handle(self, event, responder):
        self._handled.put_nowait((event, self.script and await self.script(responder)))

    async def suggest(self, platform, sender, text):
        return await self.suggestions(sender, text)

    async def chat_gone(self, platform, channel_id):
        self.gone.put_nowait(int(channel_id))

    async def server_changed(self, platform, layout):
        self.layouts.append(layout)
        return self.stores_layouts

    async def event(self):
        """The next event, once it has been handled."""
        return (await asyncio.wait_for(self._handled.get(), 5))[0]

    async def outcome(self):
        """What the script returned for the next event."""
        return (await asyncio.wait_for(self._handled.get(), 5))[1]


@pytest.fixture
def clock():
    return FastClock(50)


@pytest.fixture
async def discord(clock, monkeypatch):
    standin = DiscordStandIn(clock)
    await standin.start()
    # These are process-wide: point them here from the start, and put them back afterwards.
    monkeypatch.setattr(Route, "BASE", f"{standin.api_url}/unset")
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", URL(f"{standin.gateway_url}/unset"))
    yield standin
    await standin.stop()
    assert standin.violations == []


@pytest.fixture
def handler():
    return Recorder()


@pytest.fixture
def idle_adapter(discord, clock):
    return DiscordAdapter(discord.token, clock, discord.api_url, discord.gateway_url)


@pytest.fixture
async def start(discord, handler):
    """Run an adapter until the test ends, and return its task."""
    tasks = []

    def start(adapter):
        tasks.append(asyncio.create_task(adapter.run(handler, handler.ready.put_nowait)))
        return tasks[-1]

    yield start
    for task in tasks:
        if task.cancel():
            with contextlib.suppress(asyncio.CancelledError):
                await task


@pytest.fixture
async def adapter(idle_adapter, start, handler):
    start(idle_adapter)
    await asyncio.wait_for(handler.ready.get(), 10)
    return idle_adapter


@pytest.fixture
def ann(discord):
    return discord.add_user("Ann")


@pytest.fixture
def group(discord):
    return discord.add_group("cards")
