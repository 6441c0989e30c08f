"""`chudadi play --web`: the terminal's own saved match, in a browser on this machine."""

import socket
from collections.abc import Callable, Mapping

from aiohttp import web
from yarl import URL

from adapters.web.acting import Actions, NoChat
from adapters.web.entry import Entry
from adapters.web.player import Player
from adapters.web.readers import Past, Reader
from adapters.web.site import Site
from bot.app import App
from bot.chat import finding
from bot.languages import Language
from bot.platform.events import Command, Press
from bot.screens.taps import Tap, Verb
from bot.screens.web.controls import control
from bot.screens.web.plain import Json
from bot.service import profiles
from bot.service.gate import Gate
from bot.store import people
from bot.tables.options import Options, spell
from bot.tables.participants import Person
from bot.tables.table import Table
from bot.tasks import until_one_ends

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642


class LocalPlayer(Player):
    """They may also begin another match."""

    on_loopback = True

    def may_tap(self, data: str) -> bool:
        return data == Tap(Verb.NEW).data or super().may_tap(data)

    def state(self, past: Past, now: float) -> Json:
        shown, say = super().state(past, now), self.language()
        if self.table.ending and not self.table.retry:
            shown["controls"].insert(0, control("newMatch", say("New match"), Tap(Verb.NEW)))
            if self.table.match is None:
                shown["screen"]["text"] = ""  # It names a command, and here none can be typed.
        return shown

    async def _following(self, gate: Gate, home: Table) -> Table | None:
        person = (await gate.database.read(people.by_id, [self.person_id]))[self.person_id]
        if person.practice_id in (None, home.id):
            return None
        return await gate.get(person.practice_id)


class LocalAdmission:
    """There is no secret: only this machine can connect, and only our own page may act."""

    def __init__(self, app: App, person: Person) -> None:
        self._gate, self._actions, self.person = app.gate, Actions(app), person
        self._last_table_id: int | None = None

    async def session(self, entry: Entry) -> str:
        return "local"

    async def reader(self, session: str, say: Language) -> Reader:
        person = await self.stored()
        if Language.of(person.locale) is not say:  # Here the browser is their app.
            await self._gate.transact(lambda tx: profiles.update_person(tx, person, locale=say))
        if not (person.practice_id or self._last_table_id):
            await self._actions.take(person, Command("new"))
            person = await self.stored()
        self._last_table_id = person.practice_id or self._last_table_id or 0
        return LocalPlayer(await self._gate.get(self._last_table_id), person.id)

    async def stored(self) -> Person:
        return await self._gate.database.write(people.add, self.person)

    async def begin(self, options: Mapping[str, str], *, afresh: bool) -> bool:
        """Flags describe the whole of a new match. Returns whether a saved one goes on instead."""
        person = await self.stored()
        saved = await finding.contests_of(self._gate, person)
        if not afresh and any(isinstance(table, Table) and table.match for table in saved):
            return True
        for table in saved if afresh or options else ():
            await self._actions.take(person, Press(Tap(Verb.LEAVE, table.id).data, ""))
        if options:
            chosen = {name: spell(v) for name, v in Options().amended(options).values().items()}
            await self._actions.take(person, Command("new", options=chosen))
        return False


def listener(port: int | None) -> socket.socket:
    """The usual port lets an open page find a restarted server. Raises `OSError`."""
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError:
        if port is not None:
            raise
        return socket.create_server((LOOPBACK, 0))


async def play_locally(
    app: App, admission: LocalAdmission, server: socket.socket, ready: Callable[[str], None]
) -> None:
    """Serve until cancelled, after telling `ready` the address."""
    port = server.getsockname()[1]
    addresses = [URL.build(scheme="http", host=host, port=port) for host in (LOOPBACK, "localhost")]
    # Delivery shows nothing here, but keeps the terminal from later printing old results.
    _, delivery = app.connect(NoChat(admission.person.platform))
    async with Site(app, addresses, admission).running() as runner:
        await web.SockSite(runner, server).start()
        ready(f"{addresses[0]}/")
        await until_one_ends(app.scheduler.run(), app.analyst.run(), delivery.run())
