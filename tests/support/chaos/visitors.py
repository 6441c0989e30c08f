"""The people of a chaos run who have only a browser: the product's guests."""

import asyncio
import contextlib
import secrets
from random import Random

import aiohttp

from tests.support.chaos.page_users import Tab
from tests.support.process import eventually

KILLED = aiohttp.ClientError, ConnectionError


class GuestTab(Tab):
    def __init__(self, client, base, token):
        super().__init__(client, base)
        self._token = token
        self.reply = None

    def button(self, label):
        screens = self.reply, self.state and self.state["screen"]
        buttons = (each for screen in screens if screen for row in screen["rows"] for each in row)
        return next((each for each in buttons if label in each["label"]), None)


class Visitor:
    """One phone. It plays in view, and now and then loses its socket or closes its tab."""

    within_reach = False
    """The bot has no way to call them."""

    def __init__(self, name, seed, tally, *, client, base, on_state):
        self.name, self.random = name, Random(seed)
        self.tables_on_page = set()
        self.state = self.refusal = None
        """Whichever the socket brought last."""
        self.moves = 0
        self.idle = False
        self.wish = None
        """The label of a button that they tap whenever they see it."""
        self._client, self._base, self._on_state, self._tally = client, base, on_state, tally
        self._key, self._token = secrets.token_hex(16), None
        # As a proxy would report it, since one address may bring only a few guests.
        self._headers = {"X-Forwarded-For": f"2001:db8::{self.random.getrandbits(16):x}"}
        self._playing = None

    def start(self, tasks):
        self.state = self.refusal = None
        self._playing = tasks.create_task(self._play())

    def stop(self):
        if self._playing:
            self._playing.cancel()

    def nudge(self):
        pass

    def was_told(self, words):
        return bool(self.refusal) and words in self.refusal["title"] + self.refusal["text"]

    async def ask(self, **entry):
        """At the door, until the server answers. Any session that it gives is kept."""
        url, entry = f"{self._base}session", {"guest": self._key, **entry}
        while True:
            with contextlib.suppress(*KILLED):
                async with self._client.post(url, json=entry, headers=self._headers) as response:
                    answer = await response.json()
                if not answer.get("temporary"):
                    self._token = answer.get("token", self._token)
                    return answer
            await asyncio.sleep(0.3)

    async def _play(self):
        """Until they are turned away for good."""
        while not self.refusal or self.refusal["temporary"]:
            tab = GuestTab(self._client, self._base, self._token)
            tab.on_message = lambda message, tab=tab: self._receive(tab, message)
            try:
                with contextlib.suppress(*KILLED):
                    await self._visit(tab)
            finally:
                await tab.close()
            await asyncio.sleep(0.3)

    def _receive(self, tab, message):
        if message["type"] == "state":
            self.state, self.refusal = message, None
            self.tables_on_page.add(message["table"])
            self._on_state(self, message)
        elif message["type"] == "refusal":
            self.refusal = message
        elif message["type"] == "reply":
            tab.reply = message["screen"]

    async def _visit(self, tab):
        await tab.connect()
        while tab.connected:
            await asyncio.sleep(0.1)
            if tap := self._wanted(tab):
                await tab.tap(tap)
                await asyncio.sleep(0.4)
            elif tab.hand and not self.idle:
                await self._move(tab)
                if self.random.random() < 0.15:
                    return await self._drop(tab)
        return None

    def _wanted(self, tab):
        wished = self.wish and tab.button(self.wish)
        asks_first = ("forget",) if self.wish == "Forget me" else ()
        return wished or tab.control("back", "resume", *asks_first)

    async def _move(self, tab):
        turn = tab.state["turn"]
        await tab.move()
        self.moves += 1
        self._tally["moves by guests"] += 1
        await eventually(lambda: tab.state["turn"] != turn or not tab.connected, 3, required=False)

    async def _drop(self, tab):
        await tab.close()
        self._tally["guests' connections dropped"] += 1
        if self.random.random() < 0.5:  # A new tab has only the browser's key.
            answer = await self.ask()
            self.refusal = None if "token" in answer else answer
