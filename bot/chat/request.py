"""One person's command or tap, with all that a handler needs to act on it."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field

from bot.chat.replier import Voice
from bot.chat.throttle import Throttle
from bot.computer.pool import ComputerPool
from bot.languages import Language
from bot.platform.events import Press
from bot.screens.taps import Tap
from bot.service.gate import Gate, Step
from bot.service.profiles import Directory
from bot.store.database import Database
from bot.tables.participants import Chat, Person
from bot.tables.problems import Problem, Refused
from bot.tables.seating import Actor
from bot.tables.table import Table, Turn


@dataclass(frozen=True, slots=True)
class Services:
    tables: Gate
    directory: Directory
    computers: ComputerPool
    wrong_codes: Throttle = field(default_factory=lambda: Throttle(burst=5, seconds=120))
    erasures: Throttle = field(default_factory=lambda: Throttle(burst=5, seconds=120))

    @property
    def database(self) -> Database:
        return self.tables.database


@dataclass(frozen=True, slots=True)
class Request:
    services: Services
    voice: Voice
    person: Person
    chat: Chat | None
    """`None` in a DM."""
    value: str = field(default="", repr=False)
    """A command's text, or a tap's value."""
    options: Mapping[str, str] = field(default_factory=dict)
    tap: Tap | None = field(default=None, repr=False)

    @property
    def say(self) -> Language:
        return self.voice.say

    @property
    def now(self) -> float:
        return self.services.tables.clock.now()

    @property
    def sent_at(self) -> float:
        return self.voice.event.sent_at or self.now

    @property
    def anonymous(self) -> bool:
        return self.voice.person is None

    @property
    def turn(self) -> Turn | None:
        """The turn that a button was made for. A command means the present one."""
        return self.tap.turn if self.tap else None

    @property
    def press(self) -> Press | None:
        action = self.voice.event.action
        return action if isinstance(action, Press) else None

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
        table = await self.services.tables.get(self.table_id)
        theirs = self.person.id in table.members or table.seat_of(self.person.id) is not None
        if not (theirs or (self.chat and table.board_in(self.chat.id))):
            raise Refused(Problem.OLD_BUTTON)
        return table

    async def change(self, step: Step, table_id: int | None = None) -> Table:
        """Take a step, unless the command was written before its table was opened."""

        def in_time(table: Table, now: float) -> Table:
            if self.tap is None and self.sent_at < table.opened_at:
                raise Refused(Problem.EARLIER_TABLE)
            return step(table, now)

        return await self.services.tables.change(table_id or self.table_id, in_time)

    async def actor(self, table: Table) -> Actor:
        """Who is acting. The platform is asked about admins only when it could matter."""
        if self.chat and self.person.id != table.host_id and await self.voice.responder.is_admin():
            return Actor(self.person.id, admin_of=self.chat.id)
        return Actor(self.person.id)


Handler = Callable[[Request], Awaitable[None]]
