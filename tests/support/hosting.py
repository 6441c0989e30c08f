"""Stand-ins and real processes for tests of hosting, all stopped afterwards."""

import asyncio
import socket

import aiohttp

from tests.support.clocks import FastClock
from tests.support.friends import Friend
from tests.support.process import BotProcess, eventually
from tests.support.reading import plays_on
from tests.support.standins.discord import DiscordStandIn
from tests.support.standins.telegram import TelegramStandIn


class Host:
    def __init__(self, folder):
        self.folder = folder
        self.clock = FastClock(40)
        self.discord = DiscordStandIn(self.clock)
        self.telegram = TelegramStandIn(self.clock)
        self._processes = []

    async def __aenter__(self):
        await self.discord.start()
        await self.telegram.start()
        return self

    async def __aexit__(self, *_):
        for process in self._processes:
            await process.kill()
        await self.discord.stop()
        await self.telegram.stop()

    async def launch(self, *standins, folder=None, **settings):
        """Start `serve`, without waiting for it."""
        process = BotProcess(folder or self.folder, self.clock, standins, **settings)
        self._processes.append(process)
        await process.start(connect=False)
        return process

    async def serve(self, *standins, **settings):
        process = await self.launch(*standins, **settings)
        await connected(*standins)
        return process

    async def refusal(self, *standins, **settings):
        """The exit code and the only line of a `serve` that will not start."""
        process = await self.launch(*standins, **settings)
        code = await exit_code(process)
        (line,) = process.log.splitlines()
        return code, line


async def connected(*standins):
    await eventually(lambda: all(standin.connected.is_set() for standin in standins))


async def exit_code(process):
    return await asyncio.wait_for(process.process.wait(), 60)


async def open_lobby(standin, **options):
    """Returns the host and the group, once its board stands."""
    ann, group = Friend(standin, "Ann"), standin.add_group("cards")
    await standin.command(ann.user, ann.dm, "help")
    await eventually(lambda: standin.visible(ann.dm, ann.user))
    await standin.command(ann.user, group, "new", **options)
    await eventually(lambda: standin.visible(group))
    return ann, group


async def reach_a_turn(standin):
    """One person against computers for one deal. Returns them, with a play to make."""
    ann, group = await open_lobby(standin, players="3", deals="1", clock="none")
    await ann.tap("Deal", group)
    await eventually(lambda: ann.newest(plays_on))
    return ann


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return str(listener.getsockname()[1])


async def fetch(port, path):
    async with (
        aiohttp.ClientSession() as session,
        session.get(f"http://127.0.0.1:{port}{path}") as response,
    ):
        return response.status, await response.text()
