"""The parts of the bot, put together."""

from dataclasses import dataclass

from bot.bounded_dict import BoundedDict
from bot.chat.replier import Line
from bot.chat.request import Services
from bot.chat.router import Router
from bot.clock import Clock
from bot.computer.pool import ComputerPool
from bot.delivery.delivery import Courier
from bot.platform.messenger import Messenger
from bot.service.gate import Gate
from bot.service.profiles import Directory
from bot.service.scheduler import Scheduler
from bot.store.database import Database
from bot.tables.timers import Pace


@dataclass(frozen=True, slots=True)
class Outlet:
    """One platform's way in and way out."""

    router: Router
    courier: Courier


class App:
    """Nothing happens by itself until `sweep` and each outlet's courier are run."""

    def __init__(
        self, database: Database, clock: Clock, computers: ComputerPool, pace: Pace
    ) -> None:
        self.tables = Gate(database, clock, pace)
        self.scheduler = Scheduler(self.tables, computers)
        self.services = Services(self.tables, Directory(self.tables), computers)

    def outlet(self, messenger: Messenger, *, whispers: bool) -> Outlet:
        courier = Courier(messenger, self.tables, self.services.directory)
        return Outlet(
            Router(self.services, Line(courier.post, whispers, BoundedDict(500))), courier
        )
