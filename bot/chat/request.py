"""One person's command or tap, with all that a handler needs to act on it and to reply."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from bot.chat.replier import Replier
from bot.chat.throttle import Throttle
from bot.computer.pool import ComputerPool
from bot.screens.taps import Tap
from bot.service.gate import Gate, Step, Transaction
from bot.service.reports import Reports
from bot.store import seen_events
from bot.store.database import Database
from bot.tables.problems import Problem, Refused
from bot.tables.seating import Actor
from bot.tables.table import Table, Turn

T = TypeVar("T")


class Repeated(Exception):
    """The platform has sent this event before, and it was obeyed then."""


@dataclass(kw_only=True, repr=False)
class Request(Replier):
    gate: Gate
    reports: Reports
    computers: ComputerPool
    throttle: Throttle
    """For what each person may do only now and then."""
    sent_at: float
    value: str = ""
    """A command's text, or a tap's value."""
    options: Mapping[str, str] = field(default_factory=dict)
    tap: Tap | None = None
    must_record: bool = True
    """Whether the event has yet to be stored as seen, as its first change will do."""

    @property
    def database(self) -> Database:
        return self.gate.database

    @property
    def now(self) -> float:
        return self.gate.clock.now()

    @property
    def turn(self) -> Turn | None:
        """The turn that a button was made for."""
        return self.tap.turn if self.tap else None

    @property
    def nearest_table_id(self) -> int | None:
        """The table that a button names; or else this chat's; or in a DM, the sender's."""
        if self.tap and self.tap.table_id:
            return self.tap.table_id
        if self.chat:
            return self.chat.table_id
        return self.person.table_id or self.person.practice_id

    @property
    def table_id(self) -> int:
        table_id = self.nearest_table_id
        if table_id is None:
            raise Refused(Problem.NO_TABLE)
        if table_id == self.person.practice_id and self.person.table_id:
            raise Refused(Problem.SEATED_ELSEWHERE)
        return table_id

    async def table(self) -> Table:
        """The table meant, provided that the sender can see it. Button data proves nothing."""
        table = await self.gate.get(self.table_id)
        theirs = self.person.id in table.members or table.seat_of(self.person.id) is not None
        if not (theirs or (self.chat and table.board_in(self.chat.id))):
            raise Refused(Problem.OLD_BUTTON)
        return table

    async def actor(self, table: Table) -> Actor:
        """Who is acting. The platform is asked about admins only when it could matter."""
        admin = self.chat and self.person.id != table.host_id and await self.responder.is_admin()
        admin_of = self.chat.id if self.chat and admin else None
        return Actor(self.person.id, admin_of, table.account_signature(self.person))

    def require_current(self, table: Table) -> Table:
        """A button names its table, but a command held up on its way may have meant another."""
        if self.tap is None and self.sent_at < table.opened_at:
            raise Refused(Problem.EARLIER_TABLE)
        return table

    async def change(self, step: Step, table_id: int | None = None) -> Table:
        """Take a step at that table, or else at the one meant."""
        meant = table_id or self.table_id
        return await self.transact(
            lambda tx: tx.change(meant, lambda table, now: step(self.require_current(table), now))
        )

    async def transact(self, work: Callable[[Transaction], T]) -> T:
        """Pass the gate, once for this event however often it arrives. Raises `Repeated`."""

        def once(tx: Transaction) -> T:
            platform, event_id = self.event.platform, self.event.id
            if self.must_record and not seen_events.first_time(
                tx.connection, platform, event_id, tx.now
            ):
                raise Repeated
            return work(tx)

        result = await self.gate.transact(once)
        self.must_record = False
        return result
