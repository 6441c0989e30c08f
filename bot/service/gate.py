"""The one gate through which tables and tournaments change: step, commit, and then announce."""

import asyncio
import contextlib
import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from bot.bounded_dict import BoundedDict
from bot.clock import Clock
from bot.game import BadRules
from bot.service import persistence
from bot.service.outages import Outages
from bot.store import seats, showings
from bot.store import tables as rows
from bot.store.database import Database
from bot.tables import deadlines, presence, turns
from bot.tables.contest import Contest, Pause
from bot.tables.outages import give_back
from bot.tables.participants import Person
from bot.tables.problems import BrokenTable, NewerTable, Refused
from bot.tables.table import Table, Turn
from bot.tables.timers import Pace
from bot.tables.turns import RefusedMove
from bot.tournaments import rounds
from bot.tournaments.tournament import Tournament

T = TypeVar("T")

Step = Callable[[Table, float], Table]
"""From a table and the time to the next table. It may run twice, so it must do nothing else."""

TournamentStep = Callable[[Tournament, float], Tournament]

TABLES_CACHED = 1000


class Gate:
    def __init__(self, database: Database, clock: Clock, pace: Pace) -> None:
        self.database = database
        self.clock = clock
        self.pace = pace
        self.web_url = ""
        """The public address of the web table, if there is one."""
        self.outages = Outages(database, clock)
        self.watchers: list[Callable[[Table, bool], None]] = []
        """Each hears of every committed change, and whether players could see a difference."""
        self.tournament_watchers: list[Callable[[Tournament], None]] = []
        self.prompt_times: dict[int, tuple[Turn, float]] = {}
        """By table, when a turn was prompted, until the next change or batch stores that."""
        self.web_renewals: BoundedDict[int, dict[int, float]] = BoundedDict(2 * TABLES_CACHED)
        """By table and person, until when a page is in use. The next change stores that."""
        self.ratings_stale = asyncio.Event()
        """Set once a commit has left some server's ratings to be worked out afresh."""
        self.cache: BoundedDict[int, Table] = BoundedDict(TABLES_CACHED)

    async def get(self, table_id: int) -> Table:
        table = await self.database.read(persistence.load, table_id, known=self.cache.get(table_id))
        self.cache[table_id] = table
        return table

    async def get_contest(self, table_id: int, known: Contest | None = None) -> Contest:
        """Tournaments are not cached here, so a caller that has a copy may offer it."""
        known = known or self.cache.get(table_id)
        found = await self.database.read(persistence.load_contest, table_id, known=known)
        if isinstance(found, Table):
            self.cache[table_id] = found
        return found

    async def is_tournament(self, table_id: int) -> bool:
        """For a table in play, it costs no query."""
        return table_id not in self.cache and await self.database.read(rows.is_tournament, table_id)

    def member(self, table_id: int, platform: str, user_id: str) -> Person | None:
        """Someone at a table with friends, as last seen there. It costs no query."""
        table = self.cache.get(table_id)
        if table is None or table.practice or table.ending:
            return None
        seated = (seat.person for seat in table.members.values() if seat.person)
        return next((p for p in seated if (p.platform, p.user_id) == (platform, user_id)), None)

    async def change(self, table_id: int, step: Step) -> Table:
        return await self.transact(lambda transaction: transaction.change(table_id, step))

    async def transact(self, work: Callable[["Transaction"], T]) -> T:
        """Commit some work, all or nothing, and then announce every table that it saved."""

        def run(connection: Connection) -> tuple[Transaction, T]:
            transaction = Transaction(self, connection)
            return transaction, work(transaction)

        await self.outages.record()
        _, result = await self.database.write_then(run, lambda done: self._announce(done[0]))
        return result

    def _announce(self, transaction: "Transaction") -> None:
        for table in transaction.saved.values():
            self.cache[table.id] = table
            for watcher in self.watchers:
                watcher(table, table.id in transaction.visible)
        for tournament in transaction.saved_tournaments.values():
            for tournament_watcher in self.tournament_watchers:
                tournament_watcher(tournament)


class Transaction:
    """One pass through the gate."""

    def __init__(self, gate: Gate, connection: Connection) -> None:
        self.connection = connection
        self.now = gate.clock.now()
        self.pace = gate.pace
        self.saved: dict[int, Table] = {}
        self.saved_tournaments: dict[int, Tournament] = {}
        self.visible: set[int] = set()
        """The tables whose messages now need updating."""
        self._gate = gate

    def change(self, table_id: int, step: Step, *, visible: bool = True) -> Table:
        """Run a step on the cached table, which spares a read. If that one is stale, or the step
        refuses or changes nothing, run it again on the stored one, which has the last word."""
        if cached := self._gate.cache.get(table_id):
            after = cached
            with contextlib.suppress(Refused, RefusedMove, BadRules):
                after = self._stepped(cached, step)
            if after is not cached:
                with contextlib.suppress(persistence.Stale):
                    return self.save(cached, after, visible=visible)
        return self.apply(self.load(table_id), step, visible=visible)

    def load(self, table_id: int) -> Table:
        """As stored, with its people and chats as they now are. It stays locked until the end."""
        return persistence.load(self.connection, table_id, lock=True)

    def apply(self, table: Table, step: Step, *, visible: bool = True) -> Table:
        after = self._stepped(table, step)
        return table if after is table else self.save(table, after, visible=visible)

    def save(self, before: Table, after: Table, *, visible: bool = True) -> Table:
        if self._gate.web_url and not after.web_secret:
            after = replace(after, web_secret=secrets.token_hex(16))
        saved = persistence.save(self.connection, before, after, self.pace)
        self.saved[saved.id] = saved
        if visible:
            self.visible.add(saved.id)
        if saved.round and saved.turn.deal > before.turn.deal:
            with contextlib.suppress(BrokenTable):
                tournament = persistence.load_tournament(self.connection, saved.round.tournament_id)
                showings.note_deal(
                    self.connection, saved.id, saved.turn.deal, tournament.counted_in
                )
        if saved.round and rounds.is_news(before, saved):
            self.tell_tournament(saved)
        if saved.turn.deal > before.turn.deal and not saved.practice:
            for seat in saved.seats:
                if seat.person and (not before.match or before.seat_of(seat.person.id) is None):
                    self.set_aside(seat.person.id, but=saved.id)
        return saved

    def set_aside(self, person_id: int, *, but: int) -> None:
        """Pause what they play alone. It has no clock, so it would take any play that they type."""

        def step(table: Table, now: float) -> Table:
            return table if table.on_turn is None else turns.pause(table, Pause.SET_ASIDE, now)

        for table_id in seats.played_alone(self.connection, person_id):
            if table_id != but:
                with contextlib.suppress(BrokenTable, NewerTable):
                    self.change(table_id, step)

    def carry_presence(self, old_id: int, table: Table, person_ids: Iterable[int]) -> Table:
        """Those of them who are using a page of the old table will soon have one of this."""
        renewals = self._gate.web_renewals.get(old_id, {})
        theirs = {person_id: renewals.get(person_id, 0) for person_id in person_ids}
        return presence.carry_over(table, self.now, theirs)

    def tell_tournament(self, table: Table) -> None:
        """Have the table's tournament, if it has one, take in how the table stands."""
        if table.round:
            with contextlib.suppress(BrokenTable):
                step = partial(rounds.note_table, table=table)
                self.change_tournament(table.round.tournament_id, step)

    def load_tournament(self, tournament_id: int) -> Tournament:
        """It stays locked until the end. It changes too seldom to be worth a cache."""
        return persistence.load_tournament(self.connection, tournament_id, lock=True)

    def change_tournament(self, tournament_id: int, step: TournamentStep) -> Tournament:
        before = self.load_tournament(tournament_id)
        after = step(give_back(before, self._gate.outages.recent), self.now)
        return before if after is before or before.ending else self.save_tournament(before, after)

    def save_tournament(self, before: Tournament, after: Tournament) -> Tournament:
        saved = persistence.save_tournament(self.connection, before, after, self.pace)
        self.saved_tournaments[saved.id] = saved
        return saved

    def _stepped(self, table: Table, step: Step) -> Table:
        gate = self._gate
        current = deadlines.catch_up(table, gate.outages.recent, gate.prompt_times.get(table.id))
        after = step(presence.renew(current, gate.web_renewals.get(table.id, {})), self.now)
        # An ended table is history, and delivery has let go of its messages.
        return table if table.ending else after
