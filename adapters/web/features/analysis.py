"""The club's replays and the coach's reviews and puzzles, which a page shows on a board."""

from typing import TYPE_CHECKING

from adapters.web.analysis import handlers, puzzle
from adapters.web.analysis.desk import Desk
from adapters.web.part import PagePart
from adapters.web.protocol import Control, State
from adapters.web.request import PageRequest
from bot.chat.actions import Action
from bot.languages import Language
from bot.screens.taps import Tap, Verb
from bot.tables.table import Table

if TYPE_CHECKING:
    from adapters.web.player import Player


class Part(PagePart):
    def __init__(self, player: "Player") -> None:
        super().__init__(player)
        self._desk = Desk()

    def allows(self, action: Action) -> bool:
        return action.verb == Verb.PUZZLE and (not action.table_id or self._sees(action.table_id))

    def _sees(self, table_id: int) -> bool:
        return self.player.may(Action(Verb.REVIEW, table_id=table_id))

    async def take_over(self, request: PageRequest) -> bool:
        if request.action.verb in handlers.VERBS:
            await handlers.answer(request, self._desk)
        elif request.action.verb != Verb.PUZZLE:
            return False
        elif request.action.table_id:
            await puzzle.answer(request, self._desk)
        else:
            await puzzle.set_next(request, self._sees)
        return True

    async def amend(self, table: Table, state: State, say: Language) -> None:
        names = [each.name for each in state.controls]
        if "replay" in names:
            puzzles = Control.of("puzzle", say("Puzzles"), Tap(Verb.PUZZLE))
            state.controls.insert(names.index("replay") + 1, puzzles)
