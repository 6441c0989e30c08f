"""A table's boards, panels and results."""

import asyncio
from functools import cached_property

from bot.delivery import plan
from bot.delivery.contest_messages import ContestMessages
from bot.delivery.message import Key
from bot.delivery.recipients import Recipient, live_screen, recipients_of, result_screen
from bot.languages import Language
from bot.platform.screen import Screen
from bot.screens import notices
from bot.service.results import result_view
from bot.store import people, scores
from bot.store.messages import MessageKind
from bot.tables.participants import Person
from bot.tables.table import Table
from bot.tables.views import ResultView, TableView, table_view


class TableMessages(ContestMessages[Table]):
    # All who are shown one version share its views.
    _viewed: tuple[Table, TableView] | None = None
    _result: tuple[Table, ResultView] | None = None

    @cached_property
    def _reading(self) -> asyncio.Lock:
        return asyncio.Lock()

    @property
    def _results(self) -> int:
        return self.contest.deals_over

    def _find_recipients(self) -> dict[Key, Recipient]:
        return plan.by_message(recipients_of(self.contest, self._platform))

    async def _live_screen(self, contest: Table, recipient: Recipient, *, nameless: bool) -> Screen:
        sitting = {}
        if contest.ending and contest.sitting_id:
            preset = contest.options.preset
            sitting = await self._gate.database.read(scores.of_sitting, contest.sitting_id, preset)
        if self._viewed is None or self._viewed[0] is not contest:
            self._viewed = contest, table_view(contest)
        now, view = self._clock.now(), self._viewed[1]
        return live_screen(contest, recipient, now, sitting, nameless=nameless, view=view)

    async def _result_screen(self, number: int, recipient: Recipient, *, nameless: bool) -> Screen:
        async with self._reading:
            table, known = self.contest, self._result
            if known is None or known[0] is not table or known[1].number != number:
                known = table, await self._gate.database.read(result_view, table, number)
            self._result = known
        return result_screen(known[1], recipient, nameless=nameless)

    async def _prompted(self, contest: Table, recipient: Recipient) -> None:
        if not contest.mode.alone:
            self._reports.prompted(contest)

    async def _dm_opened(self, person: Person, dm_id: str) -> None:
        await self._reports.dm_opened(person, dm_id)

    async def _dm_suspended(self, person: Person) -> None:
        await self._reports.dm_suspended(self.contest.id, person)

    async def _drop(self, key: Key) -> bool:
        table, message = self.contest, self._messages[key]
        anyone_to_tell = table.gone.kicked or table.gone.unanswered
        if key.kind is MessageKind.PANEL and anyone_to_tell and message.stored.message_id:
            found = await self._gate.database.read(people.by_id, [key.recipient_id])
            for person in found.values():
                if notice := self._parting_notice(person):
                    self._outbox.reply(message.address, notice)
        return await super()._drop(key)

    def _parting_notice(self, person: Person) -> Screen | None:
        """For someone whose going was not answered in the chat. A parent tells of its own kicks."""
        table, say = self.contest, Language.of(person.tag)
        if table.has_kicked(person):
            return None if table.mode.parent_id else notices.removed(say)
        return notices.left(table, person.id, say) if person.id in table.gone.unanswered else None
