"""Who is reading a page: which table they are shown, and what they see of it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from adapters.web.screens import state
from adapters.web.screens.plain import Json
from adapters.web.screens.refusals import Denial
from bot.features.daily.ranking import Ranking
from bot.features.tournament.tournament import Tournament
from bot.languages import Language
from bot.platform.screen import Screen
from bot.service.gate import Gate
from bot.store import tables
from bot.tables.durations import HOUR
from bot.tables.table import Table
from bot.tables.views import ResultView, table_view

WATCHED_AFTER_END = HOUR


class Past(NamedTuple):
    """What a page shows that is not in the table itself."""

    result: ResultView | None = None
    sitting: Mapping[int, int] = {}
    ranking: Ranking | None = None
    """For a daily deal that has ended."""


class Denied(Exception):
    def __init__(self, why: Denial) -> None:
        super().__init__(why)
        self.why = why


class Reader(ABC):
    def __init__(self, table: Table) -> None:
        self.table = table
        """The newest known of the one that they are shown."""
        self.tournament: Tournament | None = None
        """The one that their table is part of, as last known once that table had ended."""
        self.used_at: float | None = None
        """When the page was last used, while it is visible."""
        self.was_at = 0
        """The table that the page says it showed before it connected, until they first follow."""
        self.ending: Screen | None = None
        self._last_dealt = table

    @property
    @abstractmethod
    def key(self) -> tuple[str, int]:
        """Their connections are counted together."""

    @abstractmethod
    def language(self) -> Language:
        """Raises `Denied`, as `state` does, once they may no longer see the table."""

    @abstractmethod
    def state(self, past: Past, now: float) -> Json: ...

    @abstractmethod
    async def follow(self, gate: Gate) -> None:
        """Move on to whichever table has taken the place of theirs."""

    async def _rematch(self, gate: Gate, table: Table) -> Table | None:
        """A lobby that closes undealt makes way for another rematch of the table before it."""
        if table.match:
            self._last_dealt = table
        if not table.ending:
            return None
        found = await gate.database.read(tables.rematch_of, self._last_dealt.id)
        return await gate.get(found) if found and found != table.id else None


class Spectator(Reader):
    """They see what one chat sees, but in their browser's language."""

    def __init__(self, table: Table, chat_id: int, say: Language) -> None:
        super().__init__(table)
        self._chat_id, self._say = chat_id, say

    @property
    def key(self) -> tuple[str, int]:
        return "chat", self._chat_id

    def language(self) -> Language:
        return self._say

    def state(self, past: Past, now: float) -> Json:
        table, board = self.table, self.table.board_in(self._chat_id)
        if board is None or (table.ending and now > table.since + WATCHED_AFTER_END):
            raise Denied(Denial.BAD_LINK)
        view = replace(table_view(table), title=board.chat.title, sitting=past.sitting)
        shown = past.result if table.deals_over > board.joined_after else None
        return state.spectator_state(view, shown, self._say)

    async def follow(self, gate: Gate) -> None:
        while rematch := await self._rematch(gate, self.table):
            too_late = rematch.opened_at > self.table.since + WATCHED_AFTER_END
            if too_late or not rematch.board_in(self._chat_id):
                return
            self.table = rematch
