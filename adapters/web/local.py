"""`chudadi play --web`: the terminal's own saved match, in a browser on this machine."""

import contextlib
import hmac
import re
import secrets
import socket
from collections.abc import Callable, Mapping
from pathlib import Path

from aiohttp import web
from yarl import URL

from adapters.web.acting import Actions, NoChat, Replies
from adapters.web.entry import Entry
from adapters.web.modes import retry_of
from adapters.web.player import Player
from adapters.web.readers import Denied, Past, Reader
from adapters.web.screens.controls import control
from adapters.web.screens.plain import Json
from adapters.web.screens.refusals import Denial
from adapters.web.site import Site
from bot.app import App
from bot.chat import finding
from bot.chat.actions import Action
from bot.languages import Language
from bot.screens.taps import Tap, Verb
from bot.service import profiles
from bot.service.gate import Gate
from bot.store import people, seats
from bot.tables.contest import Ending
from bot.tables.options import Options, spell
from bot.tables.participants import Person
from bot.tables.problems import BrokenTable, NewerTable
from bot.tables.table import Table
from bot.tasks import until_one_ends

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642


class LocalPlayer(Player):
    """They may also begin another match."""

    on_loopback = True
    _waiting = 0
    _reading_ending = False
    """Whether a restart opened the next table while their page still showed the last one's end."""

    def may_tap(self, data: str) -> bool:
        return data == Tap(Verb.NEW).data or super().may_tap(data)

    def state(self, past: Past, now: float) -> Json:
        shown, say = super().state(past, now), self.language()
        if self.table.ending and not retry_of(self.table.mode):
            shown["controls"].insert(0, control("newMatch", say("New match"), Tap(Verb.NEW)))
        return shown

    async def take(self, actions: Actions, action: Action) -> Replies:
        if self._reading_ending and action.verb in (Verb.NEW, Verb.REMATCH):
            self._reading_ending = False
            if self._waiting:
                return []
        return await super().take(actions, action)

    async def follow(self, gate: Gate) -> None:
        earlier = await self._shown_before(gate)
        theirs = earlier and earlier.mode.alone and self.person_id in earlier.people
        if earlier and theirs and earlier.ending is Ending.FINISHED and not retry_of(earlier.mode):
            self._home, self._reading_ending = earlier, True
            self._reached.add(earlier.id)
        await super().follow(gate)

    async def _following(self, gate: Gate, home: Table) -> Table | None:
        self._waiting = found = await _practice(gate, self.person_id)
        if self._reading_ending or found in (0, home.id):
            return None
        return await gate.get(found)


class LocalAdmission:
    """Every user of this machine can connect, so only the printed link's secret lets one in."""

    def __init__(self, app: App, person: Person, secret: str) -> None:
        self._gate, self._actions, self.person = app.gate, Actions(app), person
        self._secret = secret
        self._ticket: str | None = None
        self._last_table_id: int | None = None

    def ticket(self) -> str:
        """A secret that works once, for a browser's command line, which other users can read."""
        self._ticket = secrets.token_hex(16)
        return self._ticket

    async def session(self, entry: Entry) -> str:
        if self._ticket and _same(entry.link, self._ticket):
            self._ticket = None
        else:
            self._require_secret(entry.link)
        return self._secret

    def _require_secret(self, given: str) -> None:
        if not _same(given, self._secret):
            raise Denied(Denial.WITHOUT_SECRET)

    async def reader(self, session: str, say: Language) -> Reader:
        self._require_secret(session)
        person = await self.stored()
        if Language.of(person.locale) is not say:  # Here the browser is their app.
            await self._gate.transact(lambda tx: profiles.update_person(tx, person, locale=say))
        if not (await _practice(self._gate, person.id) or self._last_table_id):
            await self._actions.take(person, Action("new"))
            person = await self.stored()
        self._last_table_id = await _practice(self._gate, person.id) or self._last_table_id or 0
        return LocalPlayer(await self._gate.get(self._last_table_id), person.id)

    async def stored(self) -> Person:
        return await self._gate.database.write(people.add, self.person)

    async def begin(self, options: Mapping[str, str], *, afresh: bool) -> bool:
        """Flags describe the whole of a new match. Returns whether a saved one goes on instead."""
        person = await self.stored()
        saved = await finding.contests_of(self._gate, person)
        if not afresh and any(isinstance(table, Table) and table.match for table in saved):
            return True
        if not (saved or afresh or options):
            self._last_table_id = await self._last_finished(person)
        for table in saved if afresh or options else ():
            await self._actions.take(person, Action.of(Tap(Verb.LEAVE, table.id)))
        if options:
            chosen = {name: spell(v) for name, v in Options().amended(options).values().items()}
            await self._actions.take(person, Action("new", options=chosen))
        return False

    async def _last_finished(self, person: Person) -> int | None:
        """Its ending waits until they ask for the next, or a restart would throw it away."""
        if table_id := await self._gate.database.read(seats.last_in_mode, person.id, "practice"):
            with contextlib.suppress(BrokenTable, NewerTable):
                if (await self._gate.get(table_id)).ending is Ending.FINISHED:
                    return table_id
        return None


async def _practice(gate: Gate, person_id: int) -> int:
    return max(await gate.database.read(seats.alone, person_id, "practice"), default=0)


def _same(given: str, secret: str) -> bool:
    return given.isascii() and hmac.compare_digest(given, secret)


def secret_beside(database: Path) -> str:
    """It is kept, so that an open page finds its way back after a restart. Raises `OSError`."""
    file = database.with_name(f"{database.name}-link")
    file.touch(mode=0o600)
    if not re.fullmatch("[0-9a-f]{32}", secret := file.read_text("ascii", "replace")):
        file.write_text(secret := secrets.token_hex(16))
    return secret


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
    """Serve until cancelled, after telling `ready` the bare address."""
    port = server.getsockname()[1]
    addresses = [URL.build(scheme="http", host=host, port=port) for host in (LOOPBACK, "localhost")]
    # Delivery shows nothing here, but keeps the terminal from later printing old results.
    _, delivery = app.connect(NoChat(admission.person.platform))
    async with Site(app, addresses, admission).running() as runner:
        await web.SockSite(runner, server).start()
        ready(f"{addresses[0]}/")
        await until_one_ends(app.run(), delivery.run())
