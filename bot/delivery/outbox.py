"""Every call that sends, edits or deletes on one platform: for replies, and for tables."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.bounded_dict import BoundedDict
from bot.clock import Clock
from bot.delivery.budget import Priority
from bot.delivery.queues import ChatQueues, Job, Permit
from bot.platform.adapter import Responder
from bot.platform.failures import (
    ChatMoved,
    Failure,
    MessageGone,
    NamesRefused,
    PicturesRefused,
    TryLater,
    Unreachable,
)
from bot.platform.messenger import Address, Messenger
from bot.platform.screen import Screen

log = logging.getLogger(__name__)

MAX_WAITING_REPLIES = 4
"""For one chat. More are dropped, so that nobody can fill a chat's budget with answers."""
MAX_WAITING_DELETES = 50
"""For one chat. Older messages are left where they are."""
FREE_EDIT_SECONDS = 10 * 60


class Outbox:
    def __init__(self, messenger: Messenger, clock: Clock) -> None:
        self.messenger = messenger
        self.queues = ChatQueues(messenger.capabilities.limits, clock)
        self._clock = clock
        self._temporary: BoundedDict[Address, str] = BoundedDict(2000)
        self._free_edits: BoundedDict[tuple[str, str], tuple[Responder, float]] = BoundedDict(500)
        self._to_delete: BoundedDict[str, list[str]] = BoundedDict(10_000)

    def reply(
        self,
        address: Address,
        screen: Screen,
        *,
        replacing: str = "",
        temporary: bool = False,
        if_unreachable: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        """Send it once there is budget. A `temporary` one lasts until the next message."""
        if len(self.queues.waiting(address, Priority.REPLY)) >= MAX_WAITING_REPLIES:
            return
        nonce = secrets.token_hex(12)

        async def run(permit: Permit) -> bool:
            nonlocal screen, replacing
            try:
                if replacing:
                    await self.edit(permit, address, replacing, screen)
                    return True
                message_id = await self.send(permit, address, screen, nonce)
                if temporary:
                    self._temporary[address] = message_id
            except MessageGone:
                self.delete(address, replacing)
                replacing = ""
                return False
            except PicturesRefused:
                had_picture, screen = screen.picture is not None, replace(screen, picture=None)
                return not had_picture
            except (Unreachable, ChatMoved, NamesRefused):
                if if_unreachable:
                    await if_unreachable()
            return True

        self.queues.add(address, ("reply", replacing or nonce), Job(Priority.REPLY, run))

    def has_temporary(self, address: Address) -> bool:
        """Whether a temporary reply is the chat's latest message."""
        return address in self._temporary

    async def send(self, permit: Permit, address: Address, screen: Screen, nonce: str) -> str:
        message_id = await permit.spend(self.messenger.send(address, screen, nonce))
        self.delete(address, self._temporary.pop(address, ""))
        return message_id

    def offer_free_edit(self, address: Address, message_id: str, responder: Responder) -> None:
        """For a while, edit this message by answering a press on it, which costs no budget."""
        expires_at = self._clock.now() + FREE_EDIT_SECONDS
        self._free_edits[address.channel_id, message_id] = responder, expires_at

    async def edit(
        self,
        permit: Permit,
        address: Address,
        message_id: str,
        screen: Screen,
        *,
        same_picture: bool = False,
    ) -> None:
        key = (address.channel_id, message_id)
        if key in self._free_edits:
            responder, expires_at = self._free_edits[key]
            valid = self._clock.now() < expires_at
            if valid and await responder.replace_message(screen, same_picture=same_picture):
                return
            self._free_edits.pop(key, None)
        call = self.messenger.edit(address, message_id, screen, same_picture=same_picture)
        await permit.spend(call)

    def delete(self, address: Address, message_id: str, *, with_next: bool = False) -> None:
        """Remove a message if possible, with any others that are waiting in its chat.

        Where one call can remove several, `with_next` saves a call by waiting for the next.
        """
        if not message_id:
            return
        self._free_edits.pop((address.channel_id, message_id), None)
        waiting = self._to_delete.setdefault(address.channel_id, [])
        waiting[:] = [*waiting, message_id][-MAX_WAITING_DELETES:]
        per_call = self.messenger.capabilities.deletes_per_call
        if with_next and per_call > 1:
            return

        async def run(permit: Permit) -> bool:
            if batch := waiting[:per_call]:
                try:
                    await permit.spend(self.messenger.delete(address, *batch))
                except TryLater:
                    raise
                except Failure as failure:
                    log.debug("A message stays behind, which does no harm: %r", failure)
                waiting[:] = [each for each in waiting if each not in batch]
                if not waiting:
                    self._to_delete.pop(address.channel_id, None)
            return not waiting

        self.queues.add(address, "delete", Job(Priority.DELETE, run))
