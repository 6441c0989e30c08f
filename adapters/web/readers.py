"""Who is reading a page: which table they are shown, and what they see of it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from adapters.web.denials import BAD_LINK, Denied
from adapters.web.protocol import State
from adapters.web.screens.state import spectator_state
from bot.chat.core import Core
from bot.languages import Language
from bot.store import tables
from bot.tables.durations import HOUR
from bot.tables.table import Table
from bot.tables.views import ResultView, table_view

WATCHED_AFTER_END = HOUR

Key = tuple[str, int]
"""A person, a chat, a contest or a sitting, by its id."""


class Past(NamedTuple):
    """What a page shows that is not in the table itself."""

    result: ResultView | None = None
    sitting: Mapping[int, int] = {}


class Reader(ABC):
    def __init__(self, core: Core, table: Table, key: Key) -> None:
        self.core, self.gate, self.key = core, core.gate, key
        self.table = self._last_dealt = table
        """The newest known of the one that they are shown."""
        self.address = ""
        """The page's own, as it is passed on to others."""
        self.was_at = 0
        """The table that the page says it showed before it connected, until they first follow."""
        self.opens_at_home = False
        """Whether their home, if they have one, lies over the first table that they are sent."""

    @abstractmethod
    def language(self) -> Language:
        """Raises `Denied`, as `state` does, once they may no longer see the table."""

    @abstractmethod
    async def state(self, past: Past, now: float) -> State: ...

    @abstractmethod
    async def follow(self) -> None:
        """Move on to whichever table has taken the place of theirs."""

    def watch(self, table_id: int) -> None:  # noqa: B027
        """A spectator asks for another table, to which `follow` leads if they may see it."""

    async def _rematch(self, table: Table) -> Table | None:
        """A lobby that closes undealt makes way for another rematch of the table before it."""
        if table.match:
            self._last_dealt = table
        if not table.ending:
            return None
        found = await self.gate.database.read(tables.rematch_of, self._last_dealt.id)
        return await self.gate.get(found) if found and found != table.id else None


class Spectator(Reader):
    """They see what one chat sees, but in their browser's language."""

    def __init__(self, core: Core, table: Table, chat_id: int, say: Language) -> None:
        super().__init__(core, table, ("chat", chat_id))
        self._chat_id, self._say = chat_id, say

    def language(self) -> Language:
        return self._say

    async def state(self, past: Past, now: float) -> State:
        table, board = self.table, self.table.board_in(self._chat_id)
        if board is None or (table.ending and now > table.since + WATCHED_AFTER_END):
            raise Denied(BAD_LINK)
        view = replace(table_view(table), title=board.chat.title, sitting=past.sitting)
        shown = past.result if table.deals_over > board.joined_after else None
        return spectator_state(view, shown, self._say)

    async def follow(self) -> None:
        while rematch := await self._rematch(self.table):
            too_late = rematch.opened_at > self.table.since + WATCHED_AFTER_END
            if too_late or not rematch.board_in(self._chat_id):
                return
            self.table = rematch
