"""`chudadi play --friends`: a host at their own machine, and guests who need not knock."""

import contextlib
from collections.abc import Mapping
from functools import partial

from adapters.web.guests import NOT_INVITED, GuestAdmission
from adapters.web.own_machine import PrintedLink
from adapters.web.player import Player
from adapters.web.protocol import Control, State
from adapters.web.readers import Past, Reader
from adapters.web.request import PageRequest
from bot.chat.actions import Action
from bot.chat.core import Core
from bot.features.friends import queries, sittings
from bot.languages import Language
from bot.screens.names import shown
from bot.screens.taps import Tap, Verb
from bot.service import opening, profiles
from bot.service.gate import Transaction
from bot.store import people
from bot.tables import seating, turns
from bot.tables.contest import Actor, Ending
from bot.tables.durations import HOUR
from bot.tables.options import Options
from bot.tables.participants import Person
from bot.tables.problems import Refused
from bot.tables.table import Table

USUAL_PORT = 8643
ENDING_KEPT = 3 * HOUR
"""For so long after a match, a restart goes on with the same friends and invitation."""


class Host(Player):
    """They cannot leave, since nobody else could run the table. They can end it instead."""

    has_dm = False
    proven = names_themselves = True
    login = ""
    """The name that they go by until they choose one."""

    def may(self, action: Action) -> bool:
        if action.verb == Verb.LEAVE:
            return self.table.mode.alone and action.table_id == self.table.id
        ends = action.verb == Verb.END and action.table_id == self.home.id
        return ends or action.verb == Verb.NEW or super().may(action)

    def offered_at_home(self, action: Action) -> bool:
        return bool(self.home.ending) if action.verb == Verb.NEW else self.may(action)

    async def open_table(self, request: PageRequest) -> None:
        sitting_id = queries.sitting_of(self.home)
        await request.transact(partial(sittings.reopen, host=self.person, sitting_id=sitting_id))

    async def state(self, past: Past, now: float) -> State:
        table, state, say = self.table, await super().state(past, now), self.language()
        if state.lobby and self.person.name == self.login:
            label = say("Friends see you as {name}. Change it", name=shown(self.login))
            state.lobby.offers.insert(0, Control.of("rename", label, Tap(Verb.NAME)))
        shut_out = self.id in table.waiting and not table.started
        if (table.ending or shut_out) and not table.mode.alone:
            state.controls.append(Control.of("newMatch", say("New table"), Tap(Verb.NEW)))
        elif table.started and not table.mode.alone:
            state.controls.append(Control.of("stop", say("End the match"), Tap(Verb.END, table.id)))
        return state

    async def _following(self, home: Table) -> Table | None:
        read, sitting_id = self.gate.database.read, queries.sitting_of(home)
        found = await read(queries.newest_in, sitting_id, self.id) if home.ending else None
        return await self.gate.get(found) if found and found != home.id else None


class Evening(PrintedLink):
    """One sitting, which the printed link opens for its host."""

    without_secret = NOT_INVITED

    def __init__(self, core: Core, host: Person, secret: str) -> None:
        super().__init__(secret)
        self._core, self._gate, self.host = core, core.gate, host
        self.sitting_id, self._login = 0, host.name

    async def begin(self, typed: Mapping[str, str], *, afresh: bool) -> Table:
        """Take up the last table, or open one. Flags change only a lobby."""

        def work(tx: Transaction) -> Table:
            self.host = host = people.add(tx.connection, self.host)
            sitting_id = queries.last_sitting_of(tx.connection, host.id)
            table_id = sitting_id and queries.newest_in(tx.connection, sitting_id)
            last = next(profiles.readable(tx, [table_id]), None)
            if not isinstance(last, Table):
                return opening.open_table(tx, host, None, Options.following({}).amended(typed))
            if afresh or _is_over(last, tx.now):
                tx.apply(last, lambda table, now: turns.end(table, Ending.STOPPED, now))
                queries.withdraw(tx.connection, queries.sitting_of(last))
                usual = Options.following({}) if typed else last.options
                return opening.open_table(tx, host, None, usual.amended(typed))
            if typed and not last.started:
                with contextlib.suppress(Refused):  # More are seated than the flags allow.
                    step = partial(seating.set_options, actor=Actor(host.id), typed=typed)
                    return tx.apply(last, step)
            return last

        table = await self._gate.transact(work)
        self.sitting_id = queries.sitting_of(table)
        return table

    def reopen(self, tx: Transaction) -> Table:
        """With the host as they are stored, since they may have changed their name."""
        return sittings.reopen(tx, people.add(tx.connection, self.host), self.sitting_id)

    async def reader(self, session: str, say: Language) -> Reader:
        self._require_secret(session)
        if Language.of(self.host.locale) is not say:  # Here the browser is their app.
            update = partial(profiles.update_person, person=self.host, locale=say)
            self.host = await self._gate.transact(update)
        table_id = await self._gate.database.read(queries.newest_in, self.sitting_id, self.host.id)
        host = Host(self._core, await self._gate.get(table_id or 0), self.host.id)
        host.login = self._login
        return host


def _is_over(last: Table, now: float) -> bool:
    """Whether the evening that this table was the last of has passed."""
    if last.started:
        return bool(last.ending) and now > last.since + ENDING_KEPT
    return bool(last.ending) or now > last.since + max(ENDING_KEPT, last.idle_limit.seconds)


class OpenDoor(GuestAdmission):
    """The invitation is enough for a seat. It opens tonight's sitting, and no earlier one."""

    knocks = False

    def __init__(self, core: Core, evening: Evening) -> None:
        super().__init__(core, evening)
        self._evening = evening

    async def _invited_to(self, secret: str) -> Table | None:
        table, evening = await super()._invited_to(secret), self._evening
        if table is None or queries.sitting_of(table) != evening.sitting_id:
            return None
        if table.ending and not table.started:  # Its lobby lay idle.
            return await self._gate.transact(evening.reopen)
        return table

    async def _own_table(self, guest: Person, sitting_id: int) -> Table | None:
        tonight = sitting_id == self._evening.sitting_id
        return await super()._own_table(guest, sitting_id) if tonight else None
