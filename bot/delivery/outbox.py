"""Single messages on one platform: drawing them, replies, and clearing away old ones."""

import asyncio
import contextlib
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.bounded_dict import BoundedDict
from bot.clock import Clock
from bot.delivery.budget import Priority
from bot.delivery.queues import Errand, Lanes, Slot
from bot.platform.failures import ChatMoved, MessageGone, NamesRefused, PicturesRefused, Unreachable
from bot.platform.messenger import Address, Letter, Messenger
from bot.platform.screen import Screen

MAX_WAITING_REPLIES = 4
"""For one chat. More are dropped, so that nobody can fill a chat's budget with answers."""
SHORTCUT_SECONDS = 10 * 60

Shortcut = Callable[[Letter], Awaitable[bool]]


async def seal(screen: Screen, *, same_picture: bool = False) -> Letter:
    if screen.picture is None:
        return Letter(screen)
    if same_picture:
        return Letter(screen, same_picture=True)
    return Letter(screen, await asyncio.to_thread(screen.picture.png))


class Post:
    def __init__(self, messenger: Messenger, clock: Clock) -> None:
        self.messenger = messenger
        self.lanes = Lanes(messenger.limits, clock)
        self._clock = clock
        self._notes: BoundedDict[Address, str] = BoundedDict(2000)
        self._shortcuts: BoundedDict[tuple[str, str], tuple[Shortcut, float]] = BoundedDict(500)

    def reply(
        self,
        address: Address,
        screen: Screen,
        *,
        replacing: str = "",
        passing: bool = False,
        otherwise: Callable[[], None] | None = None,
    ) -> None:
        """Send an answer when there is budget, or call `otherwise` if the chat is out of reach.

        A `passing` answer is removed when the chat gets its next message.
        """
        if self.lanes.backlog(address, Priority.REPLY) >= MAX_WAITING_REPLIES:
            return
        nonce = secrets.token_hex(12)

        async def run(slot: Slot) -> None:
            nonlocal screen, replacing
            letter = await seal(screen)
            try:
                if replacing:
                    await self.edit(slot, address, replacing, letter)
                    return
                message_id = await self.send(slot, address, letter, nonce)
                if passing:
                    self._notes[address] = message_id
            except MessageGone:
                self.discard(address, replacing)
                replacing = ""
                slot.repeat()
            except PicturesRefused:
                if screen.picture:
                    screen = replace(screen, picture=None)
                    slot.repeat()
            except (Unreachable, ChatMoved, NamesRefused):
                if otherwise:
                    otherwise()

        self.lanes.add(address, ("reply", replacing or nonce), Errand(Priority.REPLY, run))

    async def send(self, slot: Slot, address: Address, letter: Letter, nonce: str) -> str:
        message_id = await slot.spend(self.messenger.send(address, letter, nonce))
        self.discard(address, self._notes.pop(address, ""))
        return message_id

    async def edit(self, slot: Slot, address: Address, message_id: str, letter: Letter) -> None:
        key = (address.channel_id, message_id)
        if key in self._shortcuts:
            shortcut, expires_at = self._shortcuts[key]
            if self._clock.now() < expires_at and await shortcut(letter):
                return
            self._shortcuts.pop(key, None)
        await slot.spend(self.messenger.edit(address, message_id, letter))

    def has_note(self, address: Address) -> bool:
        """Whether a passing answer is the chat's latest message."""
        return address in self._notes

    def lend(self, address: Address, message_id: str, shortcut: Shortcut) -> None:
        """Offer a way to edit a message that costs no budget, such as a press's own answer."""
        expires_at = self._clock.now() + SHORTCUT_SECONDS
        self._shortcuts[address.channel_id, message_id] = (shortcut, expires_at)

    def discard(self, address: Address, message_id: str) -> None:
        """Delete a message if possible. One that stays behind does no harm."""

        async def run(slot: Slot) -> None:
            with contextlib.suppress(Unreachable, ChatMoved, MessageGone):
                await slot.spend(self.messenger.delete(address, message_id))

        if message_id:
            self._shortcuts.pop((address.channel_id, message_id), None)
            self.lanes.add(address, ("discard", message_id), Errand(Priority.TIDY, run))
