"""The parts of the bot, put together."""

from dataclasses import dataclass

from bot.chat.request import Services
from bot.chat.router import Router
from bot.chat.voice import Line
from bot.clock import Clock
from bot.computer.thinker import Thinker
from bot.delivery.courier import Courier
from bot.delivery.messenger import Messenger
from bot.recent import Recent
from bot.store.database import Database
from bot.tables.directory import Directory
from bot.tables.service import Tables
from bot.tables.sweep import Sweep
from bot.tables.timers import Pace


@dataclass(frozen=True, slots=True)
class Outlet:
    """One platform's way in and way out."""

    router: Router
    courier: Courier


class App:
    """Nothing happens by itself until `sweep` and each outlet's courier are run."""

    def __init__(self, database: Database, clock: Clock, thinker: Thinker, pace: Pace) -> None:
        self.tables = Tables(database, clock, pace)
        self.sweep = Sweep(self.tables, thinker)
        self.services = Services(self.tables, Directory(self.tables), thinker)

    def outlet(self, messenger: Messenger, *, whispers: bool) -> Outlet:
        courier = Courier(messenger, self.tables, self.services.directory)
        return Outlet(Router(self.services, Line(courier.post, whispers, Recent(500))), courier)
