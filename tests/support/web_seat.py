"""Someone at the web table of a real process, who sends what the page would send."""

import asyncio
import contextlib

import aiohttp
from yarl import URL


def link_on(message):
    """A panel's button that opens the web table, if it has one."""
    return next((key for key in message.keys if key.url and "t.me" not in key.url), None)


class WebSeat:
    """`client` is an aiohttp session that reaches `base`, which is the page's address."""

    def __init__(self, client, base):
        self.state = None
        self.first_bytes = 0
        """What the socket brought, up to and with the first state."""
        self.on_message = lambda message: None
        self._client = client
        self._base = URL(base)
        self._token = self._socket = self._reading = None

    async def enter(self, standin, user, key):
        """Tap Open table."""
        url = URL(key.url)
        entry = {"link": url.fragment}
        if key.mini_app:
            entry = {"initData": standin.init_data(user), "table": int(url.query["table"])}
        async with self._client.post(self._base / "session", json=entry) as response:
            response.raise_for_status()
            self._token = (await response.json())["token"]
        await self.connect()

    async def connect(self):
        self.state, self.first_bytes = None, 0
        self._socket = await self._client.ws_connect(
            self._base / "socket", protocols=["chudadi", self._token]
        )
        self._reading = asyncio.create_task(self._read())
        await self.be_present()

    @property
    def connected(self):
        return not self._reading.done()

    @property
    def hand(self):
        """While it is their turn."""
        hand = self.state and self.state["hand"]
        return hand if hand and hand["mayMove"] else None

    async def be_present(self):
        await self._socket.send_json({"type": "presence", "visible": True})

    async def move(self):
        """Make the likeliest play, or else pass. Returns the cards."""
        plays, state = self.hand["plays"], self.state
        cards = plays[0]["cards"] if plays else []
        move = {"type": "move", "table": state["table"], "turn": state["turn"], "cards": cards}
        await self._socket.send_json(move)
        return cards

    async def _read(self):
        with contextlib.suppress(aiohttp.ClientError):
            async for frame in self._socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    self.first_bytes += 0 if self.state else len(frame.data.encode())
                    message = frame.json()
                    if message["type"] == "state":
                        self.state = message
                    self.on_message(message)
