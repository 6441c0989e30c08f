"""Hints, reviews and retries on the page, which shows a retry in place of the table it is from."""

from typing import ClassVar

from adapters.web.part import PagePart
from adapters.web.protocol import Control, State
from adapters.web.request import PageRequest
from bot.chat.actions import Action
from bot.chat.dispatch import perform
from bot.features.coach.retry import CoachProblem, Retry
from bot.languages import Language, phrase
from bot.screens.taps import Tap, Verb
from bot.store import seats
from bot.tables.contest import Ending
from bot.tables.table import Table

_OF_FINISHED_DEALS = (Verb.MATCH, Verb.REPLAY, Verb.RECORD, Verb.REVIEW, Verb.PUZZLE, Verb.RETRY)


class Part(PagePart):
    verbs = (Verb.HINT, Verb.REVIEW, Verb.PUZZLE, Verb.RETRY)
    wording: ClassVar = {
        CoachProblem.NOT_YOUR_DEAL.value: phrase(
            "A review is for the players of that deal. Replay shows it."
        )
    }
    _asked = False
    """Unless this page did, no retry takes the place of a match with friends."""

    async def detour(self, home: Table) -> Table | None:
        player = self.player
        if (earlier := await player.shown_before()) and self._is_own_retry(earlier):
            player.table, self._asked = earlier, True
        if isinstance(player.table.mode, Retry):
            player.require_never_left(home)
        if self._asked or home.mode.alone or home.ending:
            for table_id in await self.gate.database.read(seats.alone, player.id, Retry.name):
                if self._is_own_retry(table := await self.gate.get(table_id)):
                    return table
        shown = player.table  # They may be reading how it went.
        return shown if isinstance(shown.mode, Retry) and shown.ending is Ending.FINISHED else None

    def _is_own_retry(self, table: Table) -> bool:
        """Of a deal that this session may look at."""
        if not (isinstance(table.mode, Retry) and self.player.id in table.people):
            return False
        return self.player.may(Action(Verb.RETRY, table_id=table.mode.table_id))

    def allows(self, action: Action) -> bool:
        mode = self.player.table.mode
        if not (isinstance(mode, Retry) and action.table_id == mode.table_id):
            return False
        way_back = action.verb == Verb.HAND and self._came_from_a_table()
        return way_back or action.verb in _OF_FINISHED_DEALS

    async def take_over(self, request: PageRequest) -> bool:
        self._asked |= request.action.verb == Verb.RETRY
        trying = isinstance(self.player.table.mode, Retry) and self._came_from_a_table()
        if request.action.verb == Verb.LEARN and trying:
            await self._end_try(request)  # Or it would be shown in place of the game that follows.
        if request.action.verb != Verb.HAND:
            return False
        await self._end_try(request)
        await self.player.go_back()
        self._asked = False
        return True

    async def _end_try(self, request: PageRequest) -> None:
        if not self.player.table.ending:
            asked, request.action = request.action, Action.of(Tap(Verb.LEAVE, self.player.table.id))
            await perform(request)
            request.action = asked

    async def amend(self, table: Table, state: State, say: Language) -> None:
        if not isinstance(table.mode, Retry):
            return
        calls = self.player.calls_back(say)
        state.notices[:0] = calls
        called = bool(calls)
        if self._came_from_a_table():
            tap = Tap(Verb.HAND, table.mode.table_id)
            back = Control.of("return", self.player.way_back(say), tap, on=called)
            state.controls = [*(each for each in state.controls if each.name != "leave"), back]

    def _came_from_a_table(self) -> bool:
        """Not if the session began at a retry's own link."""
        return not isinstance(self.player.home.mode, Retry)
