"""The people of a chaos run who play at the web table, and keep hiding it."""

import asyncio
import contextlib

import aiohttp

from tests.support.chaos.people import Guest
from tests.support.friends import is_daily
from tests.support.process import eventually
from tests.support.reading import has_key
from tests.support.web_seat import WebSeat, link_on

MOST_STARES = 8


class Tab(WebSeat):
    in_view = False

    async def be_present(self):
        self.in_view = True
        await super().be_present()

    async def hide(self):
        self.in_view = False
        await self._socket.send_json({"type": "presence", "visible": False})

    def control(self, *names):
        controls = self.state["controls"] if self.state else ()
        return next((each for each in controls if each["name"] in names), None)

    async def tap(self, control):
        await self._socket.send_json({"type": "tap", "data": control["data"]})

    async def shows_a_hand_again(self):
        """Reload, with the same session."""
        self.on_message = lambda message: None
        try:
            with contextlib.suppress(aiohttp.ClientError, ConnectionError):
                await self.connect()
                await eventually(lambda: self.state or not self.connected, 10, required=False)
            return bool(self.state and self.state["hand"])
        finally:
            await self.close()

    async def close(self):
        self.in_view = False
        if self._socket:
            self._reading.cancel()
            await self._socket.close()


class PageUser(Guest):
    """Mostly hides the page after a move, and then looks again only when their phone buzzes.

    One who `stares` touches the page on their turn and lets the time run, until a warning buzzes.
    """

    def __init__(self, *arguments, client, base, on_state, stares=False):
        super().__init__(*arguments)
        self._client, self._base, self._on_state = client, base, on_state
        self._stares_left = MOST_STARES if stares else 0
        self._tab = None
        self._buzzed = False
        self._heard = set()

    def sees_turn(self, table):
        """Whether the page is in view, and is asking them for this move."""
        tab = self._tab
        asked = tab and tab.in_view and tab.hand
        return bool(asked) and (tab.state["table"], *tab.state["turn"]) == (table.id, *table.turn)

    @property
    def tab(self):
        """The latest, once it has shown them a hand."""
        return self._tab if self._tab and self._tab.state and self._tab.state["hand"] else None

    def nudge(self):
        self._buzzed = True

    def _watch(self, message):
        super()._watch(message)
        if message.chat is self.dm and message.buzzed and message.id not in self._heard:
            self._heard.add(message.id)
            self._buzzed = True
            if "⏰" in message.text and self._tab and self._tab.in_view:
                self._stares_left = 0

    async def _play(self):
        if self.at_daily:
            return await super()._play()
        while True:
            self._tab = tab = Tab(self._client, self._base)
            tab.on_message = self._receive
            try:
                # Any of these is a kill, or a link that has grown old.
                with contextlib.suppress(aiohttp.ClientError, ConnectionError):
                    await self._visit(tab)
            finally:
                await tab.close()
            await asyncio.sleep(0.5)

    def _receive(self, message):
        if message["type"] == "state":
            self._on_state(self.user, message)

    async def _visit(self, tab):
        if not (panel := self.newest(lambda message: link_on(message) and not is_daily(message))):
            return
        await tab.enter(self.standin, self.user, link_on(panel))
        self._tally["pages opened"] += 1
        while tab.connected:
            # No faster than the socket allows, which is counted in real seconds.
            await asyncio.sleep(0.1)
            if self._buzzed and not tab.in_view:
                await tab.be_present()
            if back := tab.control("back", "resume"):
                await tab.be_present()
                await tab.tap(back)
                await self._until(tab, lambda: not tab.control("back", "resume"))
            elif tab.hand and tab.in_view:
                await self._take_turn(tab)
            elif tab.state and tab.state["phase"] == "ended":
                await self._come_back()

    async def _take_turn(self, tab):
        table, turn = tab.state["table"], tab.state["turn"]

        def over():
            return (tab.state["table"], tab.state["turn"]) != (table, turn) or not tab.hand

        if self._stares_left and tab.hand["plays"]:
            self._stares_left -= 1
            self._tally["turns stared at on the page"] += 1
            await tab.be_present()
            await self._until(tab, lambda: over() or not self._stares_left, 60)
            return
        self.tables_on_page.add(table)
        self._buzzed = False
        await tab.move()
        self._tally["moves on the page"] += 1
        await self._until(tab, over)
        if not tab.hand and self.random.random() < 0.8:
            await tab.hide()
            self._tally["pages hidden"] += 1

    async def _come_back(self):
        """To a tournament that has stopped seating them."""
        if (panel := self.panel()) and has_key(panel, "Come back"):
            await self.make(panel, *self.moves(panel))
            await asyncio.sleep(1)

    @staticmethod
    async def _until(tab, check, seconds=3):
        await eventually(lambda: check() or not tab.connected, seconds, required=False)
