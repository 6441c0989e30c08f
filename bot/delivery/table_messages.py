"""Keep one table's messages on one platform up to date."""

import hashlib
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial

from sqlalchemy import Connection

from bot.delivery import recipients
from bot.delivery.budget import Priority
from bot.delivery.outbox import Post, seal
from bot.delivery.queues import Errand, Slot
from bot.delivery.recipients import Key, Reader
from bot.languages import Language
from bot.platform.failures import (
    ChatGone,
    ChatMoved,
    DmsSuspended,
    MessageGone,
    NamesRefused,
    PicturesRefused,
    TryLater,
    Unreachable,
)
from bot.platform.messenger import Address
from bot.platform.screen import Screen
from bot.screens import notices
from bot.service.gate import Gate
from bot.service.profiles import Directory
from bot.store import messages, people, scores
from bot.store.errors import Unavailable
from bot.store.messages import PRIVATE_KINDS, MessageKind, StoredMessage
from bot.tables import boards, deadlines, panels
from bot.tables.participants import Person
from bot.tables.table import Table
from bot.tables.views import result_view

log = logging.getLogger(__name__)

_RESULTS = (MessageKind.CHAT_RESULT, MessageKind.DM_RESULT)


@dataclass(slots=True)
class _Standing:
    """A message, and what it is known to show. After a restart only `posted` is known."""

    posted: StoredMessage
    saved: bool = True
    version: int = 0
    screen: Screen | None = None

    @property
    def address(self) -> Address:
        private = self.posted.kind in PRIVATE_KINDS
        return Address(self.posted.channel_id, self.posted.topic_id, private)


class Feed:
    """Nothing is queued: each errand shows whatever is newest when its chat has budget."""

    def __init__(
        self,
        table: Table,
        posted: list[StoredMessage],
        post: Post,
        tables: Gate,
        directory: Directory,
    ) -> None:
        self.table = table
        self.planned = 0
        """The last version for which errands were set out."""
        self._post = post
        self._tables = tables
        self._directory = directory
        self._platform = post.messenger.platform
        self._standing = {Key(MessageKind(p.kind), p.reader_id): _Standing(p) for p in posted}
        self._readers: dict[Key, Reader] = {}
        self._behind: dict[Key, int] = {}
        """For each message with work outstanding, the version that asked for it."""
        self._pictureless: dict[Key, int] = {}
        """For each message that was refused a picture, on which occasion. The next tries again."""
        self._nameless: dict[Key, int] = {}

    @property
    def caught_up(self) -> bool:
        return not self._behind

    def update(self, table: Table, *, quiet: bool = False) -> None:
        # A quiet version may also carry another process's changes, which do need showing.
        quiet = quiet and table.version <= self.table.version + 1
        self.table = table = max(self.table, table, key=lambda each: each.version)
        if quiet:
            return
        self.planned = table.version
        self._readers = {}
        for reader in recipients.readers(table, self._platform):
            self._readers[reader.live_key] = self._readers[reader.result_key] = reader
            if self._next_result(reader) <= table.deals_over:
                self._plan(reader.result_key, reader.address, Priority.RESULT, self._show_result)
            if reader.reachable:
                need = reader.need(self._state(reader.live_key).version)
                self._plan(reader.live_key, reader.address, need, self._show_live)
            else:
                self._behind.pop(reader.live_key, None)
        for key, standing in self._standing.items():
            if key not in self._readers and key.kind not in _RESULTS and standing.posted.message_id:
                self._plan(key, standing.address, Priority.MOVER, self._show_live)

    def _state(self, key: Key) -> _Standing:
        return self._standing.setdefault(key, _Standing(StoredMessage(key.kind, key.reader_id, 0)))

    def _next_result(self, reader: Reader) -> int:
        return max(self._state(reader.result_key).posted.occasion, reader.joined_after) + 1

    def _plan(
        self,
        key: Key,
        address: Address,
        need: Priority,
        show: Callable[[Key, Slot], Awaitable[None]],
    ) -> None:
        async def run(slot: Slot) -> None:
            asked_by = self._behind.get(key)
            reader = self._readers.get(key)
            if reader and reader.address != address:
                return  # A newer errand waits in the reader's new lane.
            try:
                await self._attempt(key, reader, slot, show)
            except (TryLater, Unavailable):
                raise
            except Exception:
                log.exception("Table %d, version %d: a %s failed", *self._name, key.kind)
                await self._give_up(key, slot)
            if not slot.again and self._behind.get(key) == asked_by:
                self._behind.pop(key, None)

        self._behind[key] = self.table.version
        self._post.lanes.add(address, (self.table.id, key), Errand(need, run, key.kind in _RESULTS))

    @property
    def _name(self) -> tuple[int, int]:
        return self.table.id, self.table.version

    async def _attempt(
        self,
        key: Key,
        reader: Reader | None,
        slot: Slot,
        show: Callable[[Key, Slot], Awaitable[None]],
    ) -> None:
        """Show a message, and draw the consequences if the platform will not."""
        if reader is None:
            await show(key, slot)
            return
        who = reader.who
        try:
            if isinstance(who, Person) and reader.reachable and not who.dm_id:
                dm_id = await slot.spend(self._post.messenger.open_dm(who.user_id))
                await self._directory.amend_person(who, dm_id=dm_id)
            else:
                await show(key, slot)
        except MessageGone:
            self._replace(key, StoredMessage(key.kind, key.reader_id, 0))
            slot.repeat()
        except (PicturesRefused, NamesRefused) as refusal:
            without = self._pictureless if isinstance(refusal, PicturesRefused) else self._nameless
            if without.get(key) == self._occasion(key, reader):
                log.warning("Table %d, version %d: a %s was refused twice", *self._name, key.kind)
                await self._give_up(key, slot)
            else:
                without[key] = self._occasion(key, reader)
                slot.repeat()
        except DmsSuspended:
            await self._tables.change(self.table.id, partial(panels.suspend_dm, person_id=who.id))
        except (Unreachable, ChatMoved) as failure:
            if isinstance(who, Person):
                await self._directory.amend_person(who, dm_closed=True)
            elif isinstance(failure, ChatMoved):
                await self._directory.move_channel(who.platform, who.channel_id, failure.channel_id)
            elif isinstance(failure, ChatGone):
                await self._directory.close_chat(who)
            else:
                await self._tables.change(self.table.id, partial(boards.lose_board, chat_id=who.id))

    def _occasion(self, key: Key, reader: Reader) -> int:
        return self._next_result(reader) if key.kind in _RESULTS else reader.occasion

    async def _give_up(self, key: Key, slot: Slot) -> None:
        """A board or panel is tried again at the next change. A result makes way for the next."""
        reader = self._readers.get(key)
        if key.kind in _RESULTS and reader and self._next_result(reader) <= self.table.deals_over:
            self._replace(key, StoredMessage(key.kind, key.reader_id, self._next_result(reader)))
            slot.repeat()

    async def _tell_if_kicked(self, key: Key, address: Address) -> None:
        if key.kind is MessageKind.PANEL and self.table.kicked:
            found = await self._tables.database.read(people.by_id, [key.reader_id])
            for person in filter(self.table.has_kicked, found.values()):
                self._post.reply(address, notices.removed(Language.of(person.tag)))

    async def _show_live(self, key: Key, slot: Slot) -> None:
        sitting = {}
        if self.table.ending and self.table.sitting_id:
            sitting = await self._tables.database.read(scores.of_sitting, self.table.sitting_id)
        table, reader, standing = self.table, self._readers.get(key), self._state(key)
        if reader is None:
            if standing.posted.message_id:
                await self._tell_if_kicked(key, standing.address)
            self._replace(key, StoredMessage(key.kind, key.reader_id, 0))
            await self._save(key)
            return
        if not reader.reachable:
            return
        now, nameless = self._tables.clock.now(), self._nameless.get(key) == reader.occasion
        screen = recipients.live_screen(table, reader, now, sitting, nameless=nameless)
        screen = self._suit(screen, key, reader)
        posted = standing.posted
        in_place = posted.occasion == reader.occasion and standing.address == reader.address
        if not (posted.message_id and in_place):
            await self._send(key, reader.occasion, reader.address, screen, slot)
        elif standing.screen != screen:
            same_picture = standing.screen is not None and standing.screen.picture == screen.picture
            letter = await seal(screen, same_picture=same_picture)
            # Should the reply be lost, we cannot tell what the message shows.
            standing.screen = None
            await self._post.edit(slot, reader.address, posted.message_id, letter)
        standing.version, standing.screen = table.version, screen

        if reader.prompts and table.prompted_at is None and not table.practice:
            step = partial(deadlines.prompted, turn=table.turn)
            also = None if standing.saved else partial(self._write, posted=standing.posted)
            await self._tables.change(table.id, step, quiet=True, also=also)
            standing.saved = True
        await self._save(key)

    async def _show_result(self, key: Key, slot: Slot) -> None:
        """Results are never skipped, so each call shows the next one due."""
        reader, standing = self._readers.get(key), self._state(key)
        if reader and not reader.reachable:
            standing.posted = standing.posted._replace(occasion=self.table.deals_over)
            standing.saved = False
        elif reader and (number := self._next_result(reader)) <= self.table.deals_over:
            view = await self._tables.database.read(result_view, self.table, number)
            screen = recipients.result_screen(
                view, reader, nameless=self._nameless.get(key) == number
            )
            await self._send(key, number, reader.address, self._suit(screen, key, reader), slot)
            if number < self.table.deals_over:
                slot.repeat()
        await self._save(key)

    def _suit(self, screen: Screen, key: Key, reader: Reader) -> Screen:
        refused = self._pictureless.get(key) == self._occasion(key, reader)
        return replace(screen, picture=None) if refused or reader.preferences.text_only else screen

    async def _send(
        self, key: Key, occasion: int, address: Address, screen: Screen, slot: Slot
    ) -> None:
        # The same on a retry, even after a restart, so that the platform can drop a duplicate.
        earlier = self._state(key).posted.message_id
        identity = (
            f"{self.table.id} {address} {key} {occasion} {earlier} {screen.title} {screen.body}"
        )
        nonce = hashlib.blake2s(identity.encode(), digest_size=12).hexdigest()
        message_id = await self._post.send(slot, address, await seal(screen), nonce)
        self._replace(
            key, StoredMessage(*key, occasion, address.channel_id, address.topic_id, message_id)
        )

    def _replace(self, key: Key, posted: StoredMessage) -> None:
        """A new message takes the old one's place, except that a chat keeps every result."""
        standing = self._state(key)
        if key.kind is not MessageKind.CHAT_RESULT:
            self._post.discard(standing.address, standing.posted.message_id)
        standing.posted, standing.saved = posted, False

    async def _save(self, key: Key) -> None:
        standing = self._state(key)
        if not standing.saved:
            await self._tables.database.write(self._write, standing.posted)
            standing.saved = True

    def _write(self, connection: Connection, posted: StoredMessage) -> None:
        if Key(MessageKind(posted.kind), posted.reader_id) not in self._readers:
            # They may have been forgotten meanwhile, so their address is not written back.
            posted = StoredMessage(posted.kind, posted.reader_id, posted.occasion)
        messages.save(connection, self._platform, self.table.id, posted)
