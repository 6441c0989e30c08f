"""The parts of the bot, put together."""

from bot.chat.router import Router
from bot.clock import Clock
from bot.club.analyst import Analyst
from bot.computer.pool import ComputerPool
from bot.delivery.delivery import Delivery
from bot.delivery.outbox import Outbox
from bot.platform.messenger import Messenger
from bot.service.gate import Gate
from bot.service.reports import Reports
from bot.service.scheduler import Scheduler
from bot.store.database import Database
from bot.tables.timers import Pace


class App:
    """Nothing happens by itself until the scheduler, the analyst and each delivery are run."""

    def __init__(
        self, database: Database, clock: Clock, computers: ComputerPool, pace: Pace
    ) -> None:
        self.gate = Gate(database, clock, pace)
        self.reports = Reports(self.gate)
        self.scheduler = Scheduler(self.gate, computers)
        self.analyst = Analyst(self.gate, computers)
        self.outboxes: dict[str, Outbox] = {}
        """By platform, for a page that has something to send to a DM."""
        self._computers = computers

    def connect(self, messenger: Messenger) -> tuple[Router, Delivery]:
        """One platform's way in and way out."""
        delivery = Delivery(messenger, self.gate, self.reports)
        self.outboxes[messenger.platform] = delivery.outbox
        return Router(self.gate, self.reports, self._computers, delivery.outbox), delivery
