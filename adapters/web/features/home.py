"""The home, which lies over any table of someone who has proved who they are, and their name."""

import contextlib
from functools import partial

from sqlalchemy import Connection

from adapters.web.no_table import NO_TABLE
from adapters.web.part import PagePart
from adapters.web.protocol import Control, State
from adapters.web.request import PageRequest
from adapters.web.screens import home as screens
from adapters.web.screens.home import Choices, Record
from bot.chat import finding
from bot.chat.actions import Action
from bot.chat.dispatch import perform
from bot.features.club import history, standings
from bot.features.club.queries.aggregates import played_by
from bot.features.friends.door import DoorProblem
from bot.features.practice.mode import Practice
from bot.languages import Language, phrase
from bot.screens.names import sanitise
from bot.screens.taps import Tap, Verb
from bot.service import profiles
from bot.store import erasure, seats
from bot.tables import turns
from bot.tables.contest import Pause
from bot.tables.participants import Person
from bot.tables.problems import BrokenTable, NewerTable, Problem, Refusal, Refused
from bot.tables.table import Table
from bot.tables.views import panel_view

_OF_FINISHED_DEALS = (Verb.MATCH, Verb.REPLAY, Verb.RECORD, Verb.REVIEW, Verb.RETRY)
"""Their handlers refuse a match that the asker did not play."""


class HomeProblem(Refusal):
    STILL_GOING = phrase("You were removed from that match. It opens for you once it has ended.")


class Part(PagePart):
    _choices = Choices()
    _over: tuple[int, bool] | None = None
    """While the home is shown, the table under it. Another, or its first deal, takes its place."""

    def allows(self, action: Action) -> bool:
        if action.verb == Verb.NAME:
            return self.player.names_themselves
        return self.player.proven and action.verb in (Verb.HOME, Verb.VISIT, *_OF_FINISHED_DEALS)

    async def take_over(self, request: PageRequest) -> bool:
        verb = request.action.verb
        withheld = await self._removed_from(request.person) if verb in _OF_FINISHED_DEALS else ()
        if request.action.table_id in withheld:
            raise Refused(HomeProblem.STILL_GOING)
        if verb == Verb.NAME:
            await self._rename(request)
        elif verb == Verb.HOME:
            self._choices, self._over = Choices.read(request.value), _stage(self.player.table)
        elif verb == Verb.VISIT:
            await self._visit(request, await self._own_table(request.action.table_id))
        elif verb == Verb.NEW and self.player.proven:
            await self._new_match(request)
        else:
            # Another table takes the home's place by itself, but this may be the one asked for.
            if verb in (Verb.RETRY, Verb.LEARN) and not self.player.table.mode.counted:
                self._over = None
            return False
        return True

    async def amend(self, table: Table, state: State, say: Language) -> None:
        player = self.player
        if player.names_themselves:
            state.own_name = player.person.name
        if not player.proven:
            return
        state.controls.insert(0, Control.of("home", say("Home"), Tap(Verb.HOME)))
        if player.opens_at_home:
            player.opens_at_home, self._over = False, _stage(table)
        if self._over != _stage(table) and table.id != NO_TABLE:
            self._over = None
            return
        withheld = await self._removed_from(player.person)
        record = await self.gate.database.read(_record_of, player.id, self._choices, withheld)
        now = self.gate.clock.now()
        views = [panel_view(each, player.id, now) for each in await self._tables(table)]
        offered = player.offered_at_home
        state.home = screens.home(player.person, views, record, offered, now, say)

    async def _removed_from(self, person: Person) -> list[int]:
        """Matches that go on without them, whose finished deals would let them follow the play."""
        found = []
        for table_id in await self.gate.database.read(erasure.open_tables, person.id):
            with contextlib.suppress(Refused, BrokenTable, NewerTable):
                if (await self.gate.get_contest(table_id)).has_kicked(person):
                    found.append(table_id)
        return found

    async def _tables(self, shown: Table) -> list[Table]:
        """The one under the home comes first. A practice lobby is only the way to a new match."""
        theirs = await finding.contests_of(self.gate, self.player.person)
        others = (t for t in theirs if isinstance(t, Table) and t.id != shown.id and t.mode.counted)
        tables = (t for t in (shown, *others) if self.player.id in t.people and t.id != NO_TABLE)
        return [each for each in tables if each.started or not each.mode.alone]

    async def _rename(self, request: PageRequest) -> None:
        if not (name := sanitise(request.value)):
            raise Refused(DoorProblem.NO_NAME)
        await request.transact(partial(profiles.update_person, person=request.person, name=name))

    async def _own_table(self, table_id: int) -> Table:
        if table_id == self.player.table.id:
            return self.player.table
        if table_id not in await self.gate.database.read(seats.of_person, self.player.id):
            raise Refused(Problem.TABLE_ENDED)
        return await self.gate.get(table_id)

    async def _visit(self, request: PageRequest, table: Table) -> None:
        if table.id != self.player.table.id:
            await self._end_detour(request)
            self.player.visiting = table
        if table.pause is Pause.SET_ASIDE:
            await self.gate.change(table.id, turns.take_up)
        self._over = None

    async def _end_detour(self, request: PageRequest) -> None:
        """Or it would be shown in place of the table that they ask for."""
        shown = self.player.table
        if not (shown.mode.counted or shown.ending):
            await _leave(request, shown)
        self.player.table = self.player.home

    async def _new_match(self, request: PageRequest) -> None:
        """A practice match is given up for it only once they have said so."""
        asked, player = request.action, self.player
        practice = await self._practice()
        if practice and practice.started and asked.table_id != practice.id:
            await request.reply_privately(screens.confirm_new_match(practice.id, request.say))
            return
        await self._end_detour(request)
        if practice and practice.started:
            await _leave(request, practice)
        if not practice or practice.started:
            request.action = Action.of(Tap(Verb.NEW))
            await player.open_table(request)
        player.visiting = await self._practice()
        self._over = None

    async def _practice(self) -> Table | None:
        for table_id in await self.gate.database.read(seats.alone, self.player.id, Practice.name):
            with contextlib.suppress(BrokenTable, NewerTable):
                return await self.gate.get(table_id)
        return None


def _stage(table: Table) -> tuple[int, bool]:
    return table.id, table.started


def _record_of(
    connection: Connection, person_id: int, choices: Choices, withheld: list[int]
) -> Record:
    played = played_by(person_id)
    shown = played.where(played.selected_columns.table_id.not_in(withheld))
    matches = history.listing(connection, shown, choices.page)
    return Record(matches, standings.own_figures(connection, person_id, choices.preset))


async def _leave(request: PageRequest, table: Table) -> None:
    request.action = Action.of(Tap(Verb.LEAVE, table.id))
    await perform(request)
