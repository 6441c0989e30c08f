"""The web table inside the rig, and pages that talk to it as the real one does."""

import asyncio
import contextlib
import socket

import aiohttp

from adapters.web import WebLinks, listening
from tests.support.reading import key


class Page:
    """It keeps every message. `state` is the newest, and `raw` has each state's bytes."""

    def __init__(self, rig, ws):
        self._rig, self.ws = rig, ws
        self.messages, self.raw = [], []
        self._news = asyncio.Event()
        self.reading = asyncio.create_task(self._read())

    async def _read(self):
        async for message in self.ws:
            self.messages.append(message.json())
            self.raw += [message.data] * (self.messages[-1]["type"] == "state")
            self._news.set()
        self._news.set()

    def of(self, kind):
        return [message for message in self.messages if message["type"] == kind]

    @property
    def state(self):
        return self.of("state")[-1]

    async def until(self, check):
        async with asyncio.timeout(20):
            while not check():
                self._news.clear()
                await self._news.wait()

    async def ask(self, kind, answer="done", **fields):
        """Returns what came in answer, apart from states."""
        start, before = len(self.messages), len(self.of(answer))
        await self.ws.send_json({"type": kind, **fields})
        await self.until(lambda: len(self.of(answer)) > before or self.reading.done())
        await self._rig.settle()
        return [each for each in self.messages[start:] if each["type"] != "state"]

    async def move(self, cards=None, state=None):
        state = state or self.state
        if cards is None:
            cards = next((play["cards"] for play in state["hand"]["plays"]), [])
        return await self.ask("move", table=state["table"], turn=state["turn"], cards=cards)

    async def tap(self, verb, table=0, value="", turn=(0, 0)):
        return await self.ask(
            "tap", data={"verb": verb, "table": table, "value": value, "turn": turn}
        )

    async def control(self, name):
        (data,) = [each["data"] for each in self.state["controls"] if each["name"] == name]
        return await self.ask("tap", data=data)

    async def press(self, label, screen=None):
        if not screen and (lobby := self.state["lobby"]):
            options = [*lobby["options"], *(o for t in lobby["topics"] for o in t["options"])]
            choices = [choice for option in options for choice in option["choices"]]
            buttons = [*filter(None, [lobby["deal"]]), *lobby["games"], *choices]
        else:
            buttons = [b for row in (screen or self.state["screen"])["rows"] for b in row]
        return await self.ask("tap", data=next(b["data"] for b in buttons if label in b["label"]))

    async def show(self, visible=True):
        """A check is answered only once what came before it has been dealt with."""
        await self.ws.send_json({"type": "presence", "visible": visible})
        if visible:
            await self.ask("check", "checked", cards=[])

    async def refusal(self):
        await asyncio.wait_for(self.reading, 20)
        return self.of("refusal")[-1]


class Web:
    """The public address is another than the one listened on, as it is behind a proxy."""

    URL = "https://cards.test/table/"
    HEADERS = (("Host", "cards.test"), ("Origin", "https://cards.test"))

    def __init__(self, rig):
        self.rig = rig
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.base = f"http://127.0.0.1:{self.port}/table/"
        self._stack = contextlib.AsyncExitStack()

    async def start(self):
        rig, enter = self.rig, self._stack.enter_async_context
        tokens = [standin.settings().get("TELEGRAM_TOKEN") for standin in rig.standins]
        if not isinstance(rig.app.features[-1], WebLinks):
            rig.app.features.append(WebLinks(self.URL, tokens[-1]))
        self.http = await enter(aiohttp.ClientSession(headers=self.HEADERS))
        await enter(listening(rig.app, self.URL, "127.0.0.1", self.port, tokens[-1]))

    async def stop(self):
        await self._stack.aclose()

    async def redeem(self, **entry):
        async with self.http.post(f"{self.base}session", json=entry) as response:
            return await response.json()

    async def entry_of(self, user):
        button = key(self.rig.newest(user, "Open table"), "Open table")
        if not button.mini_app:
            return {"link": button.url.partition("#")[2]}
        table = int(button.url.rpartition("=")[2])
        return {"initData": self.rig.home(user).init_data(user), "table": table}

    async def connect(self, token, *, at="", **options):
        url, protocols = f"{self.base}socket?at={at}", ["chudadi", token]
        page = Page(self.rig, await self.http.ws_connect(url, protocols=protocols, **options))
        await page.until(lambda: page.of("state") or page.reading.done())
        return page

    async def open(self, user):
        self.token = (await self.redeem(**await self.entry_of(user)))["token"]
        return await self.connect(self.token)

    async def watch(self, chat):
        link = key(self.rig.board(chat), "Watch").url.partition("#")[2]
        return await self.connect((await self.redeem(link=link))["token"])
