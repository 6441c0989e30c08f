"""A reader who has a seat: which tables their session reaches, and what they may tap there."""

import math
from dataclasses import replace

from adapters.web.readers import Denied, Past, Reader
from bot.languages import Language
from bot.screens import daily, panel
from bot.screens.taps import Tap, Verb
from bot.screens.web import state
from bot.screens.web.plain import Json
from bot.screens.web.refusals import Denial
from bot.screens.web.tournament import after_table
from bot.service.gate import Gate
from bot.store import people, seats
from bot.tables.participants import Person
from bot.tables.seat import Control
from bot.tables.table import Ending, Purpose, Table
from bot.tables.views import panel_view
from bot.tournaments.tournament import Tournament
from bot.tournaments.views import tournament_view

_PERSONAL = frozenset({Verb.SETTINGS, Verb.LANGUAGE})
_FINISHED_DEALS = frozenset({Verb.MATCH, Verb.REPLAY, Verb.REVIEW, Verb.RECORD, Verb.RETRY})
_AT_TABLE = _FINISHED_DEALS | frozenset(
    {Verb.PLAY, Verb.PASS_ALL, Verb.AUTO, Verb.AUTO_PASS, Verb.HINT, Verb.UNDO, Verb.COUNTER}
    | {Verb.SAY, Verb.MUTE, Verb.PAUSE, Verb.KEEP, Verb.DEAL, Verb.OPTION, Verb.LEAVE, Verb.HAND}
    | {Verb.JOIN, Verb.REMATCH, Verb.SCORES, Verb.RULES, Verb.RANKING}
)


class Player(Reader):
    """A session reaches one table and those that follow from it, and no other of the person's."""

    on_loopback = False

    def __init__(self, table: Table, person_id: int, expires_at: float = math.inf) -> None:
        super().__init__(table)
        self.person_id = person_id
        self.asked_for_retry = False
        """Unless this page did, no retry takes the place of a match with friends."""
        self._expires_at = expires_at
        self._account: Person | None = None
        self._home = table
        """The table that they go back to after a retry."""
        self._reached = {table.id: table.times_left(person_id)}
        """With how often they had left each. Leaving once more ends the session."""

    @property
    def key(self) -> tuple[str, int]:
        return "person", self.person_id

    @property
    def person(self) -> Person:
        """Raises `Denied` if they have left, been kicked or been forgotten."""
        seat = self.table.people.get(self.person_id)
        if seat is None or seat.person is None:
            kicked = self._account is not None and self.table.has_kicked(self._account)
            raise Denied(Denial.KICKED if kicked else Denial.NOT_AT_TABLE)
        self._require_never_left(self.table)
        self._account = seat.person
        return seat.person

    def _require_never_left(self, table: Table) -> None:
        if table.times_left(self.person_id) > self._reached.get(table.id, 0):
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
        if table.round and tap.table_id == table.round.tournament_id:
            return tap.verb is Verb.SCORES
        retried = table.retry is not None and tap.table_id == table.retry.table_id
        return (
            tap.verb in _PERSONAL
            or (tap.verb in _AT_TABLE and tap.table_id in self._reached)
            or (tap.verb in _FINISHED_DEALS and retried)
        )

    def state(self, past: Past, now: float) -> Json:
        self.require_unexpired(now)
        say, view = self.language(), panel_view(self.table, self.person_id, now)
        view = replace(view, table=replace(view.table, sitting=past.sitting))
        seen = self.table.deals_over > self.table.people[self.person_id].joined_after
        ending = None
        if past.ranking:
            ending = daily.ending(self.table.id, past.ranking, say)
        elif self.table.round and self.table.ending and (tournament := self.tournament):
            entrant = tournament.number_of(self.person_id)
            ending = after_table(panel.panel(view, say), tournament_view(tournament), entrant, say)
        shown = state.player_state(view, past.result if seen else None, say, self.may_tap, ending)
        if self._awaited_at_home():
            shown["notices"].insert(0, say(state.AWAITED_AT_HOME))
        return shown

    def _awaited_at_home(self) -> bool:
        home = self._home
        if home.id == self.table.id or home.practice or home.on_turn is None:
            return False
        seat = home.seats[home.on_turn]
        return home.on_turn == home.seat_of(self.person_id) and seat.control is Control.PLAYER

    async def follow(self, gate: Gate) -> None:
        home = await gate.get(self._home.id)
        while following := await self._following(gate, home):
            home = following
            self._reached.setdefault(home.id, 0)
        if home.ending:
            home = await self._with_current_person(gate, home)
        self._home = home
        if self.table.retry:
            self._require_never_left(home)
        may_retry = self.asked_for_retry or home.practice or home.ending
        if may_retry and (retry := await self._retry(gate)):
            self.table = retry
            self._reached.setdefault(retry.id, 0)
        elif not (self.table.retry and self.table.ending is Ending.FINISHED):
            self.table = home  # Unless they are reading how the retry went.

    def leave_retry(self) -> None:
        self.table, self.asked_for_retry = self._home, False

    async def _with_current_person(self, gate: Gate, table: Table) -> Table:
        """No change of language or settings reaches a table that has ended."""
        person = (await gate.database.read(people.by_id, [self.person_id])).get(self.person_id)
        own = table.people.get(self.person_id)
        return table.with_each_seat(lambda s: replace(s, person=person) if s is own else s)

    async def _retry(self, gate: Gate) -> Table | None:
        """Theirs, if they may look at the deal that it plays again."""
        for table_id in await gate.database.read(seats.alone, self.person_id, Purpose.RETRY):
            table = await gate.get(table_id)
            if table.retry and self.may_tap(Tap(Verb.RETRY, table.retry.table_id).data):
                return table
        return None

    async def _following(self, gate: Gate, home: Table) -> Table | None:
        """The rematch that they have joined, or their table in a tournament's next round."""
        if home.ending and home.round:
            tournament = await gate.get_contest(home.round.tournament_id, self.tournament)
            assert isinstance(tournament, Tournament)
            self.tournament, table_id = tournament, tournament.table_of(self.person_id)
            found = await gate.get(table_id) if table_id and table_id != home.id else None
        else:
            found = await self._rematch(gate, home)
        if found is None:
            return None
        self._require_never_left(found)
        return found if self.person_id in found.people else None
