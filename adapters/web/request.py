"""A request from a page, which has every answer on the spot."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from adapters.web.protocol import Data
from bot.chat.request import Request
from bot.delivery.outbox import Outbox
from bot.delivery.recipients import address_of
from bot.game import Move
from bot.game.cards import Hand
from bot.platform.screen import Screen
from bot.tables.participants import Chat
from bot.tables.problems import Problem, Refused


class Answer(NamedTuple):
    screen: Screen
    replaces: bool = False
    advised: Hand | None = None


@dataclass(kw_only=True, repr=False)
class PageRequest(Request):
    outbox: Outbox | None = None
    """The way to their DM, if they have a chat and this process serves it."""
    answers: list[Answer] = field(default_factory=list)
    messages: list[Data] = field(default_factory=list)
    """Answers that are made for the page, and are no chat's screen."""
    out_of_the_way: asyncio.Event = field(default_factory=asyncio.Event)
    """Set once the page's next message need not wait for this one."""

    async def reply_privately(self, screen: Screen, *, temporary: bool = True) -> None:
        # Telegram's frame allows no download.
        if screen.file and self.outbox and self.outbox.messenger.capabilities.mini_apps:
            if self.send_to_dm(screen):
                screen = Screen(self.say("I have sent the record to our DM."))
            else:
                screen = Screen(self.say("I cannot send you a DM. Unblock me, and try again."))
        self.answers.append(Answer(screen))

    async def replace_message(self, screen: Screen) -> None:
        self.answers.append(Answer(screen, replaces=self.pressed))

    async def advise(self, screen: Screen, move: Move) -> None:
        self.answers.append(Answer(screen, advised=tuple(move or ())))

    def post(
        self,
        chat: Chat,
        screen: Screen,
        if_unreachable: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        async def tell_by_dm() -> None:
            """By now the page has had its answers."""
            self.answers = []
            if if_unreachable:
                await if_unreachable()
            for answer in self.answers:
                self.send_to_dm(answer.screen)

        if self.outbox is None:
            raise Refused(Problem.CANNOT_POST)
        self.outbox.reply(address_of(chat), screen, if_unreachable=tell_by_dm)

    async def step_aside(self) -> None:
        self.out_of_the_way.set()

    def send_to_dm(self, screen: Screen) -> bool:
        """Returns whether it is on its way."""
        if self.outbox is None or not self.person.dm_open:
            return False
        self.outbox.reply(address_of(self.person), screen, say=self.say)
        return True
