"""Who is connected, and telling each of the changes to their table."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, Protocol

from adapters.web.readers import Denied, Past, Reader
from adapters.web.screens.refusals import Denial
from bot.bounded_dict import BoundedDict
from bot.features.daily import ranking
from bot.features.daily.mode import DailyTry
from bot.features.tournament.tournament import Tournament
from bot.service.gate import Gate
from bot.service.results import result_view
from bot.store import scores, tables
from bot.store.errors import Unavailable
from bot.tables.contest import Contest
from bot.tables.problems import BrokenDeal, BrokenTable, NewerTable, Refused
from bot.tables.table import Table
from bot.tasks import until_one_ends

MOST_CONNECTIONS = 2000
MOST_FOR_ONE = {"person": 12, "chat": 100}
"""A person may have a tab for each of their tables, and a chat many spectators."""
POLL_SECONDS, SHARED_POLL_SECONDS = 5, 0.1
"""A few changes are only written, and another process's are never heard of."""


class Page(Protocol):
    reader: Reader

    def changed(self, table: Table, *, visible: bool) -> None:
        """One of its reader's tables has, whether or not it is the one shown."""

    def refresh(self) -> None:
        """Something that it shows may have changed, though its table has not."""

    def tournament_changed(self, tournament: Tournament) -> None:
        """One that its reader has entered."""


class Hub:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._pages: dict[tuple[str, int], set[Page]] = defaultdict(set)
        self._by_table: dict[int, set[Page]] = defaultdict(set)
        self._shown: dict[Page, int] = {}
        self._past: BoundedDict[int, tuple[object, Past]] = BoundedDict(MOST_CONNECTIONS)

    @contextlib.contextmanager
    def connected(self, page: Page) -> Iterator[None]:
        """Raises `Denied` past a limit."""
        key = page.reader.key
        if len(self._shown) >= MOST_CONNECTIONS or len(self.pages_of(key)) >= MOST_FOR_ONE[key[0]]:
            raise Denied(Denial.BUSY)
        self._pages[key].add(page)
        self.note_table(page)
        try:
            yield
        finally:
            _discard(self._pages, key, page)
            _discard(self._by_table, self._shown.pop(page), page)

    def note_table(self, page: Page) -> None:
        """After its reader may have moved to another."""
        if page in self._shown:
            _discard(self._by_table, self._shown[page], page)
        self._shown[page] = page.reader.table.id
        self._by_table[page.reader.table.id].add(page)

    def pages_of(self, key: tuple[str, int]) -> set[Page]:
        return self._pages.get(key, set())

    async def past(self, table: Table) -> Past:
        """Read once for each deal, and again if someone is renamed or forgotten.

        A daily deal's ranking moves by itself, and so is never kept.
        """
        names = [seat.person and seat.person.name for seat in table.seats]
        stage, read = (table.deals_over, table.ending, names), self._gate.database.read
        if (known := self._past.get(table.id)) and known[0] == stage:
            return known[1]
        result, sitting = None, {}
        if table.deals_over:
            with contextlib.suppress(BrokenDeal, LookupError):
                result = await read(result_view, table, table.deals_over)
        if table.ending and table.sitting_id:
            sitting = await read(scores.of_sitting, table.sitting_id, table.options.preset)
        if _shows_ranking(table):
            return Past(result, sitting, await read(ranking.of_table, table.id))
        self._past[table.id] = stage, (past := Past(result, sitting))
        return past

    async def run(self) -> None:
        gate = self._gate
        gate.watchers.append(self._changed)
        try:
            await until_one_ends(self._keep_polling(), self._keep_refreshing())
        finally:
            gate.watchers.remove(self._changed)

    async def _keep_polling(self) -> None:
        gate = self._gate
        while True:
            await gate.clock.sleep(SHARED_POLL_SECONDS if gate.database.shared else POLL_SECONDS)
            with contextlib.suppress(Unavailable):
                await self._poll()

    async def _keep_refreshing(self) -> None:
        """An outage moves every clock on, and a daily deal's par and places come in unannounced."""
        outages = self._gate.outages.recent
        while True:
            await self._gate.clock.sleep(POLL_SECONDS)
            before, outages = outages, self._gate.outages.recent
            for page in self._shown:
                if outages != before or _shows_ranking(page.reader.table):
                    page.refresh()

    def _changed(self, table: Contest, visible: bool = True) -> None:
        if isinstance(table, Tournament):
            self._tournament_changed(table)
        if not isinstance(table, Table):
            return
        keys = [("person", each) for each in table.people]
        keys += [("chat", board.chat.id) for board in table.boards]
        for page in self._by_table.get(table.id, set()).union(*map(self.pages_of, keys)):
            page.changed(table, visible=visible)

    def _tournament_changed(self, tournament: Tournament) -> None:
        for person in filter(None, (entrant.person for entrant in tournament.entrants)):
            for page in self.pages_of(("person", person.id)):
                page.tournament_changed(tournament)

    async def _poll(self) -> None:
        if not self._by_table:
            return
        shown = {
            table_id: min(page.reader.table.version for page in pages)
            for table_id, pages in self._by_table.items()
        }
        stored = await self._gate.database.read(tables.versions, list(shown))
        for table_id, version in stored.items():
            if version > shown.get(table_id, 0):
                with contextlib.suppress(Refused, BrokenTable, NewerTable):
                    self._changed(await self._gate.get(table_id))


def _shows_ranking(table: Table) -> bool:
    return table.ending is not None and isinstance(table.mode, DailyTry)


def _discard(index: dict[Any, set[Page]], key: object, page: Page) -> None:
    index[key].discard(page)
    if not index[key]:
        del index[key]
