"""The real adapter and library, served by the stand-in, with a handler that only records."""

import asyncio
import contextlib
import io

from PIL import Image

from adapters.telegram import TelegramAdapter
from bot.platform.messenger import Address
from bot.platform.screen import Button
from tests.support.clocks import FastClock
from tests.support.menu import MENU

BUTTONS = ((Button("Pass", "pass-7"),),)


class NotingClock(FastClock):
    """Very fast, and it notes each pause."""

    def __init__(self):
        super().__init__(1000)
        self.pauses = []

    async def sleep(self, seconds):
        self.pauses.append(seconds)
        await super().sleep(seconds)


class Served:
    """An adapter and its handler. Set `react` to answer events."""

    menu = MENU

    def __init__(self, world, token=None, clock=None, network=None):
        settings = world.settings()
        token = settings["TELEGRAM_TOKEN"] if token is None else token
        self.world = world
        self.clock = clock or NotingClock()
        self.adapter = TelegramAdapter(token, self.clock, settings["TELEGRAM_API_URL"], network)
        self.events = []
        self.notices = []
        self.identities = []
        self.react = None
        self.task = None

    def launch(self):
        self.task = asyncio.create_task(self.adapter.run(self, self.identities.append))

    async def start(self):
        self.launch()
        await until(self.world.connected.is_set)

    async def stop(self):
        if self.task and not self.task.done():
            self.task.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await self.task

    async def show(self, chat, screen):
        """Send a screen, and return the message that people see."""
        return chat.messages[int(await self.adapter.send(address(chat), screen, "nonce"))]

    async def edit(self, message, screen, **options):
        await self.adapter.edit(address(message.chat), str(message.id), screen, **options)

    async def event(self, count=1):
        await until(lambda: len(self.events) >= count)
        return self.events[count - 1]

    async def handle(self, event, responder):
        self.events.append(event)
        if self.react:
            await self.react(event, responder)

    async def chat_moved(self, *facts):
        self.notices.append(("chat_moved", *facts))

    async def chat_gone(self, *facts):
        self.notices.append(("chat_gone", *facts))

    async def membership_changed(self, *facts, removed):
        self.notices.append(("removed" if removed else "joined", *facts))

    async def dm_closed(self, *facts):
        self.notices.append(("dm_closed", *facts))


async def until(condition):
    for _ in range(2500):
        if condition():
            return
        await asyncio.sleep(0.002)
    raise AssertionError("it never happened")


def address(chat):
    if chat.parent:
        return Address(str(chat.parent.id), str(chat.id))
    return Address(str(chat.id), private=chat.owner is not None)


def png(colour="red", size=(8, 8)):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, "PNG")
    return file.getvalue()


def requests(world, method):
    """The parameters of each recent call of a method."""
    return [request.parameters for request in world.requests if request.method == method]
