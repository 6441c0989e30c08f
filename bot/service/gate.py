"""The one gate through which tables change: lock, step, write, commit, and only then tell."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from sqlalchemy import Connection

from bot.bounded_dict import BoundedDict
from bot.clock import Clock
from bot.service import persistence
from bot.service.outages import Outages
from bot.store import chats, people, tables
from bot.store.database import Database
from bot.tables import boards, deadlines, moderation, seating
from bot.tables.options import Options
from bot.tables.participants import Chat, Person
from bot.tables.problems import Problem, Refused
from bot.tables.table import Ending, Table
from bot.tables.timers import Pace

Step = Callable[[Table, float], Table]
"""From a table and the time to the next table. Returning the same object changes nothing."""

CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""Without the letters and digits that are mistaken for each other."""
CODE_LENGTH = 8


class Gate:
    def __init__(self, database: Database, clock: Clock, pace: Pace) -> None:
        self.database = database
        self.clock = clock
        self.pace = pace
        self.watchers: list[Callable[[Table, bool], None]] = []
        """Each hears of every committed change, and whether it was quiet."""
        self.outages = Outages(database, clock)
        self._known: BoundedDict[int, Table] = BoundedDict(1000)

    async def get(self, table_id: int) -> Table:
        table = await self.database.read(
            persistence.load, table_id, known=self._known.get(table_id)
        )
        self._known[table_id] = table
        return table

    def member(self, table_id: int, platform: str, user_id: str) -> Person | None:
        """Someone at a table with friends, as last seen there. It costs no query."""
        table = self._known.get(table_id)
        if table is None or table.practice or table.ending:
            return None
        seated = (seat.person for seat in table.members.values() if seat.person)
        found = next((p for p in seated if (p.platform, p.user_id) == (platform, user_id)), None)
        return found and replace(found, table_id=table_id)

    async def change(
        self,
        table_id: int,
        step: Step,
        *,
        quiet: bool = False,
        also: Callable[[Connection], None] | None = None,
    ) -> Table:
        """Apply a step, and anything that must `also` be written with it, in one transaction."""

        def transaction(connection: Connection) -> tuple[Table, bool]:
            before = persistence.load(
                connection, table_id, lock=True, known=self._known.get(table_id)
            )
            if also:
                also(connection)
            after = step(deadlines.after_outages(before, self.outages.recent), self.clock.now())
            # An ended table is history, and delivery has let go of its messages.
            if after is before or before.ending:
                return before, False
            return persistence.save(connection, before, after, self.pace, quiet=quiet), True

        await self.outages.record()
        table, changed = await self.database.write(transaction)
        return self.announce(table, quiet=quiet) if changed else table

    def announce(self, table: Table, *, quiet: bool = False) -> Table:
        """Tell the watchers of a change that has been committed."""
        self._known[table.id] = table
        for watcher in self.watchers:
            watcher(table, quiet)
        return table

    async def open(self, host: Person, chat: Chat | None, options: Options) -> Table:
        """A lobby in a chat, in place of any abandoned table, or with no chat a practice table."""

        def transaction(connection: Connection) -> list[Table]:
            saved = []
            if chat and chat.table_id:
                old = persistence.load(connection, chat.table_id, lock=True)
                if not old.ending:
                    closed = moderation.close_abandoned(old, self.clock.now(), host.id)
                    saved.append(persistence.save(connection, old, closed, self.pace))
            if host.table_id:
                raise Refused(Problem.SEATED_ELSEWHERE)
            empty = self._add(connection, options, practice=chat is None)
            table = seating.join(empty, empty.since, host, chat)
            return [*saved, persistence.save(connection, empty, table, self.pace)]

        return [self.announce(table) for table in await self.database.write(transaction)][-1]

    async def rematch(self, table_id: int, person: Person) -> Table:
        """Open or join the table that follows an ended one. It deals when all are back."""

        def transaction(connection: Connection) -> Table:
            old = persistence.load(connection, table_id, lock=True)
            if not (old.ending and old.match):
                raise Refused(Problem.OLD_BUTTON)
            if person.id not in old.members:
                raise Refused(Problem.NOT_SEATED)
            before, table = self._successor(connection, old)
            board = table.board_in(old.members[person.id].chat_id)
            table = seating.join(table, self.clock.now(), person, board.chat if board else None)
            return persistence.save(connection, before, table, self.pace)

        return self.announce(await self.database.write(transaction))

    def _successor(self, connection: Connection, old: Table) -> tuple[Table, Table]:
        """A rematch as it is stored, and as it is to be joined."""
        host_id = old.host_id
        if (successor_id := tables.rematch_of(connection, old.id)) is not None:
            successor = persistence.load(connection, successor_id, lock=True)
            if successor.match or not successor.ending:
                return successor, successor
            # Its lobby closed without a deal, which spoils nobody else's rematch.
            tables.save(connection, successor_id, rematch_of=None)
            host_id = successor.host_id
        free = [board.chat for board in old.boards if board.chat.table_id is None]
        if not (free or old.practice):
            raise Refused(Problem.CHAT_TAKEN if old.boards else Problem.TABLE_ENDED)
        sitting_id = old.sitting_id or old.id
        empty = self._add(
            connection, old.options, practice=old.practice, rematch_of=old.id, sitting_id=sitting_id
        )
        table = replace(empty, host_id=host_id, expected=tuple(old.members), sitting_id=sitting_id)
        for chat in free:
            table = boards.add_board(table, chat)
        return empty, table

    def _add(
        self, connection: Connection, options: Options, *, practice: bool, **links: int
    ) -> Table:
        code = (
            "" if practice else "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
        )
        table_id = tables.add(connection, practice=practice, code=code or None, **links)
        now = self.clock.now()
        if practice:
            options = replace(options, clock=None, hints=True)
        return Table(table_id, 0, options, practice, code, since=now, opened_at=now)

    async def scrap(self, table_id: int) -> None:
        """Close a table that cannot be read, and free its chats and players."""

        def transaction(connection: Connection) -> None:
            ended = {"ending": Ending.STOPPED, "ended_at": self.clock.now()}
            tables.save(connection, table_id, due_at=None, code=None, **ended)
            people.unseat(connection, table_id)
            chats.free(connection, table_id)

        await self.database.write(transaction)
