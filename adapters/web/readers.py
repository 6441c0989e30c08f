"""Who is reading a page: which table they are shown, what they see of it, and what they may tap."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from bot.club.daily_ranking import Ranking
from bot.languages import Language
from bot.screens import daily
from bot.screens.taps import Tap, Verb
from bot.screens.web import plain, state
from bot.screens.web.controls import control
from bot.screens.web.plain import Json
from bot.screens.web.refusals import Denial
from bot.service.gate import Gate
from bot.store import people, seats, tables
from bot.tables.durations import HOUR
from bot.tables.participants import Person
from bot.tables.table import Ending, Purpose, Table
from bot.tables.views import ResultView, panel_view, table_view
from bot.tournaments.tournament import Tournament

WATCHED_AFTER_END = HOUR

_AT_TABLE = frozenset(
    {Verb.PLAY, Verb.PASS_ALL, Verb.AUTO, Verb.AUTO_PASS, Verb.HINT, Verb.UNDO, Verb.COUNTER}
    | {Verb.SAY, Verb.MUTE, Verb.PAUSE, Verb.KEEP, Verb.DEAL, Verb.OPTION, Verb.LEAVE, Verb.HAND}
    | {Verb.JOIN, Verb.REMATCH, Verb.SCORES, Verb.RULES, Verb.RANKING}
    | {Verb.MATCH, Verb.REPLAY, Verb.REVIEW, Verb.RECORD, Verb.RETRY}
)
_PERSONAL = frozenset({Verb.SETTINGS, Verb.LANGUAGE})


class Past(NamedTuple):
    """What a page shows that is not in the table itself."""

    result: ResultView | None = None
    sitting: Mapping[int, int] = {}
    ranking: Ranking | None = None
    """For a daily deal that has ended."""


class Denied(Exception):
    def __init__(self, why: Denial) -> None:
        super().__init__(why)
        self.why = why


class Reader(ABC):
    def __init__(self, table: Table) -> None:
        self.table = table
        """The newest known of the one that they are shown."""

    @property
    @abstractmethod
    def key(self) -> tuple[str, int]:
        """Their connections are counted together."""

    @abstractmethod
    def language(self) -> Language:
        """Raises `Denied`, as `state` does, once they may no longer see the table."""

    @abstractmethod
    def state(self, past: Past, now: float) -> Json: ...

    @abstractmethod
    async def follow(self, gate: Gate) -> None:
        """Move on to whichever table has taken the place of theirs."""


class Spectator(Reader):
    """They see what one chat sees, but in their browser's language."""

    def __init__(self, table: Table, chat_id: int, say: Language) -> None:
        super().__init__(table)
        self._chat_id, self._say = chat_id, say

    @property
    def key(self) -> tuple[str, int]:
        return "chat", self._chat_id

    def language(self) -> Language:
        return self._say

    def state(self, past: Past, now: float) -> Json:
        table, board = self.table, self.table.board_in(self._chat_id)
        if board is None or (table.ending and now > table.since + WATCHED_AFTER_END):
            raise Denied(Denial.BAD_LINK)
        view = replace(table_view(table), title=board.chat.title, sitting=past.sitting)
        shown = past.result if table.deals_over > board.joined_after else None
        return state.spectator_state(view, shown, self._say)

    async def follow(self, gate: Gate) -> None:
        while (rematch := await _rematch(gate, self.table)) and rematch.board_in(self._chat_id):
            self.table = rematch


class Player(Reader):
    """A session reaches one table and those that follow from it, and no other of the person's."""

    on_loopback = False

    def __init__(self, table: Table, person_id: int) -> None:
        super().__init__(table)
        self.person_id = person_id
        self._home = table
        """The table that they go back to after a retry."""
        self._reached = {table.id}

    @property
    def key(self) -> tuple[str, int]:
        return "person", self.person_id

    @property
    def person(self) -> Person:
        """Raises `Denied` if they have left, been kicked or been forgotten."""
        seat = self.table.people.get(self.person_id)
        if seat is None or seat.person is None:
            raise Denied(Denial.NOT_AT_TABLE)
        return seat.person

    def language(self) -> Language:
        return Language.of(self.person.tag)

    def may_tap(self, data: str) -> bool:
        tap, table = Tap.read(data), self.table
        if tap is None or (tap.verb is Verb.JOIN and tap.value):
            return False
        if table.round and tap.table_id == table.round.tournament_id:
            return tap.verb is Verb.SCORES
        return tap.verb in _PERSONAL or (tap.verb in _AT_TABLE and tap.table_id in self._reached)

    def state(self, past: Past, now: float) -> Json:
        say, view = self.language(), panel_view(self.table, self.person_id, now)
        view = replace(view, table=replace(view.table, sitting=past.sitting))
        seen = self.table.deals_over > self.table.people[self.person_id].joined_after
        shown = state.player_state(view, past.result if seen else None, say, self.may_tap)
        if past.ranking:
            ending = daily.ending(self.table.id, past.ranking, say)
            shown["screen"] = plain.screen(ending, self.may_tap)
        return shown

    async def follow(self, gate: Gate) -> None:
        self._home = await gate.get(self._home.id)
        while following := await self._following(gate):
            self._home = following
            self._reached.add(following.id)
        for table_id in await gate.database.read(seats.alone, self.person_id, Purpose.RETRY):
            retry = await gate.get(table_id)
            if retry.retry and retry.retry.table_id in self._reached:
                self.table = retry
                self._reached.add(retry.id)
                return
        reading_result = self.table.retry and self.table.ending is Ending.FINISHED
        if not reading_result:
            self.table = self._home

    def leave_retry(self) -> None:
        self.table = self._home

    async def _following(self, gate: Gate) -> Table | None:
        """The rematch that they have joined, or their table in a tournament's next round."""
        home, found = self._home, None
        if home.ending and home.round:
            tournament = await gate.get_contest(home.round.tournament_id)
            assert isinstance(tournament, Tournament)
            table_id = tournament.table_of(self.person_id)
            found = await gate.get(table_id) if table_id and table_id != home.id else None
        elif home.ending:
            found = await _rematch(gate, home)
        return found if found and self.person_id in found.people else None


class LocalPlayer(Player):
    """The one person of `chudadi play --web`, who may also begin another match."""

    on_loopback = True

    def may_tap(self, data: str) -> bool:
        return data == Tap(Verb.NEW).data or super().may_tap(data)

    def state(self, past: Past, now: float) -> Json:
        shown, say = super().state(past, now), self.language()
        if self.table.ending and not self.table.retry:
            shown["controls"].insert(0, control("newMatch", say("New match"), Tap(Verb.NEW)))
        return shown

    async def _following(self, gate: Gate) -> Table | None:
        person = (await gate.database.read(people.by_id, [self.person_id]))[self.person_id]
        if person.practice_id in (None, self._home.id):
            return None
        return await gate.get(person.practice_id)


async def _rematch(gate: Gate, table: Table) -> Table | None:
    rematch_id = await gate.database.read(tables.rematch_of, table.id) if table.ending else None
    return await gate.get(rematch_id) if rematch_id else None
