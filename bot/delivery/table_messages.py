"""Keep one table's messages on one platform up to date."""

import logging
from dataclasses import replace
from functools import partial

from bot.delivery import plan
from bot.delivery.message import Key, Message
from bot.delivery.outbox import Outbox
from bot.delivery.queues import Job, Permit
from bot.delivery.recipients import Recipient, live_screen, result_screen
from bot.languages import Language
from bot.platform import failures
from bot.platform.messenger import Address
from bot.platform.screen import Screen
from bot.screens import notices
from bot.service.gate import Gate
from bot.service.persistence import result_view
from bot.service.reports import Reports
from bot.store import people, scores
from bot.store.errors import Unavailable
from bot.store.messages import MessageKind, StoredMessage
from bot.tables.participants import Person
from bot.tables.table import Table

log = logging.getLogger(__name__)


class TableMessages:
    """No screen is queued: each job renders whatever is newest once its chat has budget."""

    def __init__(
        self,
        table: Table,
        stored: list[StoredMessage],
        outbox: Outbox,
        gate: Gate,
        reports: Reports,
    ) -> None:
        self.table = table
        self.changed_at = gate.clock.now()
        self._outbox = outbox
        self._platform = outbox.messenger.platform
        self._database, self._clock = gate.database, gate.clock
        self._reports = reports
        self._recipients: dict[Key, Recipient] = {}
        self._messages: dict[Key, Message] = {}
        self._behind: dict[Key, int] = {}
        """For each message with work outstanding, the version that asked for it."""
        for each in stored:
            # What it shows is unknown, but only the latest change can still be urgent.
            self._track(each).version = table.version - 1

    @property
    def caught_up(self) -> bool:
        return not self._behind

    def update(self, table: Table, *, visible: bool = True) -> None:
        # An invisible change may follow another process's changes, which do need showing.
        visible = visible or table.version > self.table.version + 1
        self.table = max(table, self.table, key=lambda each: each.version)
        if not visible:
            return
        self.changed_at = self._clock.now()
        self._recipients = plan.recipients_by_message(self.table, self._platform)
        for key in self._recipients.keys() - self._messages.keys():
            self._track(StoredMessage(*key))
        self._behind = {}
        for key, address, priority in plan.work_for(self.table, self._recipients, self._messages):
            self._behind[key] = self.table.version
            job = Job(priority, partial(self._run, key, address))
            self._outbox.queues.add(address, (self.table.id, key), job)

    def _track(self, stored: StoredMessage) -> Message:
        report = partial(self._reports.sent, self._platform, self.table.id)
        message = Message(self.table.id, stored, self._outbox, report)
        self._messages[Key(MessageKind(stored.kind), stored.recipient_id)] = message
        return message

    async def _run(self, key: Key, address: Address, permit: Permit) -> bool:
        """A message's job. Returns whether it is finished."""
        asked_by, recipient = self._behind.get(key), self._recipients.get(key)
        if asked_by is None or (recipient and recipient.address != address):
            return True  # It is no longer wanted, or a newer job waits at their new address.
        try:
            finished = await (
                self._deliver(key, recipient, permit) if recipient else self._drop(key)
            )
        except (failures.TryLater, Unavailable):
            raise
        except Exception:
            log.exception("Table %d, version %d: a %s failed", self.table.id, asked_by, key.kind)
            finished = recipient is None or self._give_up(key, recipient)
        if recipient and key not in self._recipients and not key.is_result:
            await self._drop(key)  # They left while it was on its way.
        if finished and self._behind.get(key) == asked_by:
            del self._behind[key]
        return finished

    async def _deliver(self, key: Key, recipient: Recipient, permit: Permit) -> bool:
        """Show a message, or make do with less of it, or report why it cannot be shown."""
        who, message = recipient.who, self._messages[key]
        sequence = (
            plan.next_result(message, recipient) if key.is_result else recipient.repost_version
        )
        try:
            if isinstance(who, Person) and recipient.reachable and not who.dm_id:
                dm_id = await permit.spend(self._outbox.messenger.open_dm(who.user_id))
                await self._reports.dm_opened(who, dm_id)
            elif key.is_result:
                return await self._show_result(message, recipient, sequence, permit)
            else:
                await self._show_live(message, recipient, permit)
        except failures.MessageGone:
            message.remove()
            return False
        except failures.PicturesRefused:
            again, message.picture_refused_at = message.picture_refused_at == sequence, sequence
            return again and self._give_up(key, recipient)
        except failures.NamesRefused:
            again, message.names_refused_at = message.names_refused_at == sequence, sequence
            return again and self._give_up(key, recipient)
        except (failures.Unreachable, failures.ChatMoved) as failure:
            await self._report_unreachable(recipient, failure)
        return True

    async def _show_live(self, message: Message, recipient: Recipient, permit: Permit) -> None:
        table, sequence, sitting = self.table, recipient.repost_version, {}
        if table.ending and table.sitting_id:
            preset = table.options.preset
            sitting = await self._database.read(scores.of_sitting, table.sitting_id, preset)
        nameless = message.names_refused_at == sequence
        screen = live_screen(table, recipient, self._clock.now(), sitting, nameless=nameless)
        await _show(message, recipient, screen, sequence, permit)
        message.version = table.version
        if recipient.is_prompt and not table.practice:
            self._reports.prompted(table)

    async def _show_result(
        self, message: Message, recipient: Recipient, deal: int, permit: Permit
    ) -> bool:
        """Results go out one by one, and only someone out of reach misses any."""
        if not recipient.reachable:
            message.skip_results(self.table.deals_over)
        elif deal <= self.table.deals_over:
            view = await self._database.read(result_view, self.table, deal)
            screen = result_screen(view, recipient, nameless=message.names_refused_at == deal)
            await _show(message, recipient, screen, deal, permit)
        return plan.next_result(message, recipient) > self.table.deals_over

    def _give_up(self, key: Key, recipient: Recipient) -> bool:
        """A board or panel is tried again at the next change. A result makes way for the next."""
        log.warning("Table %d: gave up on a %s", self.table.id, key.kind)
        deal = plan.next_result(self._messages[key], recipient)
        if key.is_result and deal <= self.table.deals_over:
            self._messages[key].skip_results(deal)
            return False
        return True

    async def _drop(self, key: Key) -> bool:
        """Remove the message of someone who has gone, and tell them if they were kicked."""
        message = self._messages[key]
        if key.kind is MessageKind.PANEL and self.table.kicked and message.stored.message_id:
            found = await self._database.read(people.by_id, [key.recipient_id])
            for person in filter(self.table.has_kicked, found.values()):
                self._outbox.reply(message.address, notices.removed(Language.of(person.tag)))
        message.remove()
        return True

    async def _report_unreachable(self, recipient: Recipient, failure: failures.Failure) -> None:
        who, reports = recipient.who, self._reports
        if isinstance(who, Person):
            if isinstance(failure, failures.DmsSuspended):
                await reports.dm_suspended(self.table.id, who)
            else:
                await reports.dm_closed(who.platform, who.user_id)
        elif isinstance(failure, failures.ChatMoved):
            await reports.chat_moved(who.platform, who.channel_id, failure.channel_id)
        elif isinstance(failure, failures.ChatGone):
            await reports.chat_gone(who.platform, who.channel_id)
        else:
            await reports.board_lost(self.table.id, who)


async def _show(
    message: Message, recipient: Recipient, screen: Screen, sequence: int, permit: Permit
) -> None:
    if recipient.preferences.text_only or message.picture_refused_at == sequence:
        screen = replace(screen, picture=None)
    await message.show(permit, recipient.address, screen, sequence)
