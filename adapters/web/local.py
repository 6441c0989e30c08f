"""`chudadi play --web`: the terminal's own saved match, in a browser on this machine."""

import socket
from collections.abc import Callable, Mapping

from aiohttp import web
from yarl import URL

from adapters.web.acting import Actions, NoChat
from adapters.web.entry import Entry
from adapters.web.readers import LocalPlayer, Reader
from adapters.web.site import Site
from bot.app import App
from bot.chat import finding
from bot.languages import Language
from bot.platform.events import Command, Press
from bot.screens.taps import Tap, Verb
from bot.service import profiles
from bot.store import people
from bot.tables.options import Options, spell
from bot.tables.participants import Person
from bot.tasks import until_one_ends

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642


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

    async def begin(self, options: Mapping[str, str], *, afresh: bool) -> None:
        """As in the terminal, flags describe the whole of a new match."""
        person = await self.stored()
        for table in await finding.contests_of(self._gate, person) if afresh else ():
            await self._actions.take(person, Press(Tap(Verb.LEAVE, table.id).data, ""))
        if options and (afresh or not person.practice_id):
            chosen = {name: spell(v) for name, v in Options().amended(options).values().items()}
            await self._actions.take(person, Command("new", options=chosen))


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
