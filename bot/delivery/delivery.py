"""Find the tables whose messages on one platform are out of date, and see each one through."""

import asyncio
import logging

from sqlalchemy import Connection

from bot.delivery.outbox import Post
from bot.delivery.table_messages import Feed
from bot.platform.messenger import Messenger
from bot.service.gate import Gate
from bot.service.persistence import platforms_of
from bot.service.profiles import Directory
from bot.store import messages
from bot.store.errors import Unavailable
from bot.tables.problems import BrokenTable, NewerTable, Refused
from bot.tables.table import Table

log = logging.getLogger(__name__)

IDLE_SECONDS = 180
"""How long a quiet table's feed is kept. Opening it again costs one edit for each message."""
MAX_FEEDS = 1000
"""After a long outage, outdated tables are taken up only so many at a time."""
SETTLE_SECONDS = 5


class Courier:
    """This process's changes are heard at once. The database's list of outdated tables covers
    the rest: what another process changed, and what was undelivered at a crash."""

    def __init__(self, messenger: Messenger, tables: Gate, directory: Directory) -> None:
        self.post = Post(messenger, tables.clock)
        self._platform = messenger.platform
        self._tables = tables
        self._directory = directory
        self._feeds: dict[int, Feed] = {}
        self._unopened: dict[int, Table] = {}
        self._unsettled: set[int] = set()
        self._active_at: dict[int, float] = {}
        self._wake = asyncio.Event()

    @property
    def idle(self) -> bool:
        """Whether everything heard of has been delivered."""
        return self.post.lanes.idle and not self._unopened

    async def drained(self) -> None:
        while not self.idle:  # noqa: ASYNC110 - only the terminal waits, and only for moments
            await asyncio.sleep(0.001)

    async def run(self) -> None:
        clock, database = self._tables.clock, self._tables.database
        poll_seconds = 0.25 if database.shared else SETTLE_SECONDS
        polled_at = settled_at = 0.0
        self._tables.watchers.append(self._changed)
        try:
            while True:
                self._wake.clear()
                try:
                    if clock.now() >= settled_at + SETTLE_SECONDS:
                        settled_at = clock.now()
                        await self.settle()
                    if clock.now() >= polled_at + poll_seconds:
                        polled_at = clock.now()
                        await self._poll()
                    await self._open_feeds()
                except Unavailable:
                    await clock.sleep(2)
                await clock.wait(self._wake, polled_at + poll_seconds - clock.now())
        finally:
            self._tables.watchers.remove(self._changed)
            await self.post.lanes.close()

    def _changed(self, table: Table, quiet: bool = False) -> None:
        if feed := self._feeds.get(table.id):
            feed.update(table, quiet=quiet)
            self._unsettled.add(table.id)
            self._active_at[table.id] = self._tables.clock.now()
        elif self._platform in platforms_of(table) or table.id in self._unopened:
            self._await_opening(table)

    def _await_opening(self, table: Table) -> None:
        known = self._unopened.get(table.id, table)
        self._unopened[table.id] = max(known, table, key=lambda each: each.version)
        self._wake.set()

    async def _open_feeds(self) -> None:
        for table_id in list(self._unopened):
            posted = await self._tables.database.read(messages.of_table, self._platform, table_id)
            table = self._unopened.pop(table_id)
            self._feeds[table_id] = Feed(table, posted, self.post, self._tables, self._directory)
            self._changed(table)

    async def _poll(self) -> None:
        database = self._tables.database
        outdated = await database.read(messages.outdated_tables, self._platform)
        for table_id, version in outdated.items():
            feed = self._feeds.get(table_id)
            if feed and feed.planned >= version:
                continue
            if feed is None and len(self._unsettled) + len(self._unopened) >= MAX_FEEDS:
                continue
            try:
                table = await self._tables.get(table_id)
            except NewerTable:
                continue  # The release that can read it will deliver it.
            except (BrokenTable, Refused):
                log.error("Table %d cannot be read, so its messages stay as they are", table_id)
                await database.write(messages.mark_shown, self._platform, {table_id: version})
                continue
            if feed:
                self._changed(table)
            else:
                self._await_opening(table)

    async def settle(self) -> None:
        """Strike the tables that have caught up off the list, and let go of idle feeds."""
        feeds = (self._feeds[table_id] for table_id in self._unsettled)
        done = {feed.table.id: feed.planned for feed in feeds if feed.caught_up}
        ended = [table_id for table_id in done if self._feeds[table_id].table.ending]

        def transaction(connection: Connection) -> None:
            messages.mark_shown(connection, self._platform, done)
            if ended:
                messages.drop(connection, self._platform, ended)

        if done:
            await self._tables.database.write(transaction)
        self._unsettled -= {key for key, shown in done.items() if self._feeds[key].planned == shown}
        idle_since = self._tables.clock.now() - IDLE_SECONDS
        for table_id in self._feeds.keys() - self._unsettled:
            if table_id in ended or self._active_at[table_id] < idle_since:
                del self._feeds[table_id], self._active_at[table_id]
