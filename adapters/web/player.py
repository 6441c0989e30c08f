"""A reader who has a seat: which tables their session reaches, and what they may tap there."""

import contextlib
import math
from dataclasses import replace

from adapters.web.acting import Actions, Replies
from adapters.web.links import last_table_of
from adapters.web.modes import retry_of, round_of
from adapters.web.readers import Denied, Past, Reader
from adapters.web.screens import state
from adapters.web.screens.plain import Json
from adapters.web.screens.refusals import Denial
from adapters.web.screens.tournament import after_table, leaving
from bot.chat.actions import Action
from bot.features.daily import screens
from bot.features.tournament.tournament import Status, Tournament
from bot.features.tournament.views import tournament_view
from bot.languages import Language
from bot.screens import panel
from bot.screens.taps import Tap, Verb
from bot.service.gate import Gate
from bot.store import people, seats
from bot.tables.contest import Ending
from bot.tables.participants import Person
from bot.tables.problems import BrokenTable, NewerTable, Refused
from bot.tables.seat import Control
from bot.tables.table import Table
from bot.tables.views import panel_view

_PERSONAL = frozenset({Verb.SETTINGS, Verb.LANGUAGE})
_FINISHED_DEALS = frozenset({Verb.MATCH, Verb.REPLAY, Verb.REVIEW, Verb.RECORD, Verb.RETRY})
_AT_TABLE = _FINISHED_DEALS | frozenset(
    {Verb.PLAY, Verb.PASS_ALL, Verb.AUTO, Verb.AUTO_PASS, Verb.HINT, Verb.UNDO, Verb.COUNTER}
    | {Verb.SAY, Verb.MUTE, Verb.PAUSE, Verb.KEEP, Verb.DEAL, Verb.OPTION, Verb.LEAVE, Verb.HAND}
    | {Verb.JOIN, Verb.REMATCH, Verb.SCORES, Verb.RULES, Verb.RANKING}
)
_AT_TOURNAMENT = frozenset({Verb.SCORES, Verb.JOIN, Verb.LEAVE})


def why_out(table: Table, person: Person | None) -> Denial:
    """For someone who is no longer among a table's people."""
    if person is None or not table.has_kicked(person):
        return Denial.NOT_AT_TABLE
    return Denial.REMOVED_FROM_TOURNAMENT if round_of(table.mode) else Denial.KICKED


class Player(Reader):
    """A session reaches one table and those that follow from it, and no other of the person's."""

    on_loopback = False

    def __init__(self, table: Table, person_id: int, expires_at: float = math.inf) -> None:
        super().__init__(table)
        self.person_id = person_id
        self.asked_for_retry = False
        """Unless this page did, no retry takes the place of a match with friends."""
        self._expires_at = expires_at
        seat = table.people.get(person_id)
        self._account = seat.person if seat else None
        self._home = table
        """The table that they go back to after a retry."""
        self._reached = {table.id}
        self._times_left = table.times_left(person_id)
        """As the session began. Leaving once more ends it."""

    @property
    def key(self) -> tuple[str, int]:
        return "person", self.person_id

    @property
    def person(self) -> Person:
        """Raises `Denied` if they have left, been kicked or been forgotten."""
        seat = self.table.people.get(self.person_id)
        if seat is None or seat.person is None:
            raise Denied(why_out(self.table, self._account))
        self._require_never_left(self.table)
        self._account = seat.person
        return seat.person

    def _require_never_left(self, table: Table) -> None:
        if table.times_left(self.person_id) > self._times_left:
            back = self.person_id in table.people
            raise Denied(Denial.BAD_LINK if back else why_out(table, self._account))

    def _require_still_entered(self, tournament: Tournament) -> None:
        number = tournament.number_of(self.person_id)
        status = Status.LEFT if number is None else tournament.entrants[number].status
        if status is Status.REMOVED:
            raise Denied(Denial.REMOVED_FROM_TOURNAMENT)
        if status is Status.LEFT:
            raise Denied(Denial.NOT_AT_TABLE)
        if tournament.times_left(self.person_id) > self._times_left:
            raise Denied(Denial.BAD_LINK)

    def require_unexpired(self, now: float) -> None:
        if now >= self._expires_at:
            raise Denied(Denial.BAD_LINK)

    def language(self) -> Language:
        return Language.of(self.person.tag)

    def may_tap(self, data: str) -> bool:
        tap, table = Tap.read(data), self.table
        if tap is None or (tap.verb is Verb.JOIN and tap.value):
            return False
        if round_of(table.mode) and tap.table_id == round_of(table.mode).tournament_id:
            return tap.verb in _AT_TOURNAMENT
        retried = retry_of(table.mode) is not None and tap.table_id == retry_of(table.mode).table_id
        return (
            tap.verb in _PERSONAL
            or (tap.verb in _AT_TABLE and tap.table_id in self._reached)
            or (tap.verb in _FINISHED_DEALS and retried)
        )

    async def take(self, actions: Actions, action: Action) -> Replies:
        return await actions.take(self.person, action)

    def state(self, past: Past, now: float) -> Json:
        self.require_unexpired(now)
        say, view = self.language(), panel_view(self.table, self.person_id, now)
        view = replace(view, table=replace(view.table, sitting=past.sitting))
        seen = self.table.deals_over > self.table.people[self.person_id].joined_after
        ending, more = self.ending, []
        if past.ranking:
            ending = screens.ending(self.table.id, past.ranking, say)
        elif round_of(self.table.mode) and self.table.ending and (tournament := self.tournament):
            self._require_still_entered(tournament)
            entrant, standing = tournament.number_of(self.person_id), tournament_view(tournament)
            ending = after_table(self.ending or panel.panel(view, say), standing, entrant, say)
            more = leaving(standing, say)
        shown = state.player_state(view, past.result if seen else None, say, self.may_tap, ending)
        shown["controls"] += more
        if self._awaited_at_home():
            shown["notices"].insert(0, say(state.AWAITED_AT_HOME))
        return shown

    def _awaited_at_home(self) -> bool:
        home = self._home
        if home.id == self.table.id or home.mode.alone or home.on_turn is None:
            return False
        seat = home.seats[home.on_turn]
        return home.on_turn == home.seat_of(self.person_id) and seat.control is Control.PLAYER

    async def follow(self, gate: Gate) -> None:
        home = await gate.get(self._home.id)
        while following := await self._following(gate, home):
            home = following
            self._reached.add(home.id)
        if home.ending:
            home = await self._with_current_person(gate, home)
        self._home = home
        if (earlier := await self._shown_before(gate)) and self._is_own_retry(earlier):
            self.table, self.asked_for_retry = earlier, True
            self._reached.add(earlier.id)
        self.was_at = 0
        if retry_of(self.table.mode):
            self._require_never_left(home)
        may_retry = self.asked_for_retry or home.mode.alone or home.ending
        if may_retry and (retry := await self._retry(gate)):
            self.table = retry
            self._reached.add(retry.id)
        elif not (retry_of(self.table.mode) and self.table.ending is Ending.FINISHED):
            self.table = home  # Unless they are reading how the retry went.

    def leave_retry(self) -> None:
        self.table, self.asked_for_retry = self._home, False

    async def _with_current_person(self, gate: Gate, table: Table) -> Table:
        """No change of language or settings reaches a table that has ended."""
        person = (await gate.database.read(people.by_id, [self.person_id])).get(self.person_id)
        own = table.people.get(self.person_id)
        return table.with_each_member(lambda s: replace(s, person=person) if s is own else s)

    async def _retry(self, gate: Gate) -> Table | None:
        for table_id in await gate.database.read(seats.alone, self.person_id, "retry"):
            table = await gate.get(table_id)
            if self._is_own_retry(table):
                return table
        return None

    def _is_own_retry(self, table: Table) -> bool:
        """Of a deal that this session may look at."""
        if retry_of(table.mode) is None or self.person_id not in table.people:
            return False
        return self.may_tap(Tap(Verb.RETRY, retry_of(table.mode).table_id).data)

    async def _shown_before(self, gate: Gate) -> Table | None:
        """The page's word for it proves nothing, so the caller must see that it is theirs."""
        if self.was_at and self.was_at not in self._reached:
            with contextlib.suppress(Refused, BrokenTable, NewerTable):
                return await gate.get(self.was_at)
        return None

    async def _following(self, gate: Gate, home: Table) -> Table | None:
        """The rematch that they have joined, or their latest table in a tournament."""
        if home.ending and round_of(home.mode):
            tournament = await gate.get_contest(round_of(home.mode).tournament_id)
            assert isinstance(tournament, Tournament)
            self._require_still_entered(tournament)
            self.tournament, table_id = tournament, last_table_of(tournament, self.person_id)
            found = await gate.get(table_id) if table_id and table_id != home.id else None
        else:
            found = await self._rematch(gate, home)
        if found is None:
            return None
        self._require_never_left(found)
        return found if self.person_id in found.people else None
