"""Simulated people, who know only what the messages show them."""

import asyncio
import contextlib
import random
import re

from bot.screens.taps import Tap
from tests.support.process import eventually
from tests.support.reading import has_key, is_ending, key, plays_on

BOT_WILL_PASS = re.compile("I will pass for you|I am passing for you")


def is_daily(message):
    return "📅 Daily deal" in message.text


def table_named(message):
    """The id of the table or tournament that its buttons are for, if any."""
    taps = (Tap.read(key.data) for key in message.keys if key.data)
    return next((tap.table_id for tap in taps if tap and tap.table_id), None)


class Friend:
    """Plays by tapping, whenever the newest panel offers a move."""

    patient = True
    """Whether they leave a pass to the bot once it says that it will make it."""

    def __init__(self, standin, name, locale="en", seed=0):
        self.standin = standin
        self.user = standin.add_user(name, locale)
        self.dm = standin.dm(self.user)
        self.random = random.Random(seed)
        self.taps = 0
        self._news = asyncio.Event()

    def _watch(self, message):
        if message.chat is self.dm:
            self._news.set()

    def newest(self, wanted, chat=None):
        messages = self.standin.visible(chat or self.dm, self.user)
        return next((message for message in reversed(messages) if wanted(message)), None)

    async def tap(self, label, chat=None):
        message = await eventually(lambda: self.newest(lambda m: has_key(m, label), chat))
        return await self.standin.press(self.user, message, key(message, label))

    async def join(self, chat):
        """Tap Join, and wait for the first word in the DM."""
        await self.tap("Join", chat)
        await eventually(lambda: self.newest(lambda message: message.keys))

    def panel(self):
        return self.newest(lambda message: message.keys)

    def ending(self):
        return self.newest(is_ending)

    def moves(self, panel):
        if BOT_WILL_PASS.search(panel.text) and has_key(panel, "Pass") and self.patient:
            return []
        passes = [k for k in panel.keys if k.label in ("Pass", "I'm back", "Resume")]
        return plays_on(panel) or passes

    async def make(self, panel, move):
        await self.standin.press(self.user, panel, move)

    async def play_out(self):
        """Returns the message that ends the match."""
        self.standin.watchers.append(self._watch)
        try:
            return await self._play()
        finally:
            self.standin.watchers.remove(self._watch)

    async def _play(self):
        tried = None
        while not (ending := self.ending()):
            self._news.clear()
            panel = self.panel()
            moves = self.moves(panel) if panel else []
            if moves and moves != tried:
                tried = moves
                self.taps += 1
                await self.make(panel, self.random.choice(moves[:2]))
                continue
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(2):  # `wait_for` can swallow a cancellation.
                    await self._news.wait()
                continue
            tried = None  # Nothing happened, so tap again.
        return ending
