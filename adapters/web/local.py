"""`chudadi play --web`: the terminal's own saved match, in a browser on this machine."""

import contextlib
from collections.abc import Mapping

from adapters.web.own_machine import PrintedLink
from adapters.web.player import Player
from adapters.web.protocol import Control, State
from adapters.web.readers import Past, Reader
from adapters.web.request import PageRequest
from bot.app import App
from bot.chat import finding
from bot.chat.actions import Action
from bot.chat.dispatch import perform
from bot.features.practice.mode import Practice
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

USUAL_PORT = 8642


class LocalPlayer(Player):
    """They may also begin another match."""

    has_dm = False
    proven = names_themselves = True
    _reading_ending = False
    """Whether a restart opened the next table while their page still showed the last one's end."""

    def may(self, action: Action) -> bool:
        return (action.verb == Verb.NEW and not action.value) or super().may(action)

    async def state(self, past: Past, now: float) -> State:
        table, state, say = self.table, await super().state(past, now), self.language()
        if table.ending and isinstance(table.mode, Practice):
            state.controls.insert(0, Control.of("newMatch", say("New match"), Tap(Verb.NEW)))
        return state

    async def take(self, request: PageRequest) -> None:
        if self._reading_ending and request.action.verb in (Verb.NEW, Verb.REMATCH):
            self._reading_ending = False
            if request.action.verb == Verb.REMATCH and await _open_practice(self.gate, self.id):
                return
        await super().take(request)

    async def follow(self) -> None:
        earlier = await self.shown_before()
        theirs = earlier and isinstance(earlier.mode, Practice) and self.id in earlier.people
        if earlier and theirs and earlier.ending is Ending.FINISHED:
            self.home, self._reading_ending = earlier, True
            self.reached.add(earlier.id)
        await super().follow()

    async def _following(self, home: Table) -> Table | None:
        found = 0 if self._reading_ending else await _open_practice(self.gate, self.id)
        return None if found in (0, home.id) else await self.gate.get(found)


class LocalAdmission(PrintedLink):
    def __init__(self, app: App, person: Person, secret: str) -> None:
        super().__init__(secret)
        self._core, self._gate, self._person = app.core, app.gate, person
        self._last_table_id = 0
        self._match_asked_for = False

    async def reader(self, session: str, say: Language) -> Reader:
        self._require_secret(session)
        person = await self._stored()
        if Language.of(person.locale) is not say:  # Here the browser is their app.
            await self._gate.transact(lambda tx: profiles.update_person(tx, person, locale=say))
        if not (await _open_practice(self._gate, person.id) or self._last_table_id):
            await self.act(Action(Verb.NEW))
        self._last_table_id = await _open_practice(self._gate, person.id) or self._last_table_id
        table = await self._gate.get(self._last_table_id)
        player = LocalPlayer(self._core, table, person.id)
        player.opens_at_home = not (self._match_asked_for or (table.started and not table.ending))
        return player

    async def act(self, action: Action) -> None:
        person, now = await self._stored(), self._gate.clock.now()
        await perform(PageRequest(core=self._core, action=action, person=person, sent_at=now))

    async def _stored(self) -> Person:
        return await self._gate.database.write(people.add, self._person)

    async def begin(self, options: Mapping[str, str], *, afresh: bool) -> bool:
        """Flags describe the whole of a new match. Returns whether a saved one goes on instead."""
        person, self._match_asked_for = await self._stored(), afresh or bool(options)
        saved = await finding.contests_of(self._gate, person)
        going_on = not afresh and any(isinstance(table, Table) and table.match for table in saved)
        if going_on or not (afresh or options):
            # A guide or a try may lie over that ending, and a new lobby would set it aside.
            self._last_table_id = await self._last_finished(person)
        if going_on:
            return True
        for table in saved if afresh or options else ():
            await self.act(Action.of(Tap(Verb.LEAVE, table.id)))
        if options:
            chosen = {name: spell(v) for name, v in Options().amended(options).values().items()}
            await self.act(Action(Verb.NEW, options=chosen))
        return False

    async def _last_finished(self, person: Person) -> int:
        """Its ending waits until they ask for the next, or a restart would throw it away."""
        if table_id := await self._gate.database.read(seats.last_in_mode, person.id, Practice.name):
            with contextlib.suppress(BrokenTable, NewerTable):
                if (await self._gate.get(table_id)).ending is Ending.FINISHED:
                    return table_id
        return 0


async def _open_practice(gate: Gate, person_id: int) -> int:
    return max(await gate.database.read(seats.alone, person_id, Practice.name), default=0)
