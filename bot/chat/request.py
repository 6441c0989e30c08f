"""One person's command or tap, with all that a handler needs to act on it and to reply."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from bot.chat.replier import Replier
from bot.chat.throttle import Throttle
from bot.computer.pool import ComputerPool
from bot.screens.taps import Tap
from bot.service import persistence, profiles
from bot.service.gate import Gate, Step, Transaction
from bot.service.reports import Reports
from bot.store import seen_events
from bot.store.database import Database
from bot.tables import presence
from bot.tables.contest import Actor, Contest
from bot.tables.problems import Problem, Refused
from bot.tables.table import Table, Turn
from bot.tournaments.tournament import Tournament

T = TypeVar("T")
C = TypeVar("C", bound=Contest)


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
    meant_id: int | None = None
    """The table or tournament that it is for, as its route found."""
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
    def table_id(self) -> int:
        if self.meant_id is None:
            raise Refused(Problem.NO_TABLE)
        return self.meant_id

    async def table(self) -> Table:
        """The table meant, provided that the sender can see it. Button data proves nothing."""
        return self._require_visible(await self.gate.get(self.table_id))

    async def tournament(self) -> Tournament:
        """Likewise."""
        found = await self.database.read(persistence.load_tournament, self.table_id)
        return self._require_visible(found)

    async def contest(self) -> Contest:
        """Likewise, whichever it is."""
        return self._require_visible(await self.gate.get_contest(self.table_id))

    def _require_visible(self, contest: C) -> C:
        if not (contest.knows(self.person.id) or (self.chat and contest.board_in(self.chat.id))):
            raise Refused(Problem.OLD_BUTTON)
        return contest

    async def actor(self, contest: Contest) -> Actor:
        """Who is acting. The platform is asked about admins only when it could matter."""
        in_charge = self.person.id == contest.host_id
        admin = self.chat and not in_charge and await self.responder.is_admin()
        admin_of = self.chat.id if self.chat and admin else None
        return Actor(self.person.id, admin_of, contest.account_signature(self.person))

    def require_current(self, contest: C) -> C:
        """A button names its table, but a command held up on its way may have meant another.

        An undo voids every button from before it.
        """
        if self.tap is None and self.sent_at < contest.opened_at:
            raise Refused(Problem.EARLIER_TABLE)
        if isinstance(contest, Table) and self.turn and contest.voids(self.turn):
            raise Refused(Problem.OLD_TURN)
        return contest

    async def change(self, step: Step) -> Table:
        """Take a step at the table meant."""
        meant = self.table_id

        def own_step(table: Table, now: float) -> Table:
            if not self.event.place.web:
                table = presence.use_chat(table, self.person.id)
            return step(self.require_current(table), now)

        return await self.transact(lambda tx: tx.change(meant, own_step))

    async def transact(self, work: Callable[[Transaction], T]) -> T:
        """Pass the gate, once for this event however often it arrives. Raises `Repeated`."""

        def once(tx: Transaction) -> T:
            platform, event_id = self.event.platform, self.event.id
            if self.must_record and not seen_events.first_time(
                tx.connection, platform, event_id, tx.now
            ):
                raise Repeated
            result = work(tx)
            if self.chat and self.event.place.can_post:
                profiles.try_board_again(tx, self.chat)
            return result

        result = await self.gate.transact(once)
        self.must_record = False
        return result
