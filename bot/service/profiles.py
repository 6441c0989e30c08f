"""Changes to people and chats. Each also reaches the tables that show them."""

import contextlib
from functools import partial
from typing import Any

from sqlalchemy import Connection

from bot.service import persistence
from bot.service.gate import Gate, Step
from bot.store import chats, people
from bot.tables import boards, turns
from bot.tables.participants import Chat, Person
from bot.tables.problems import BrokenTable, NewerTable
from bot.tables.table import Table


class Directory:
    def __init__(self, tables: Gate) -> None:
        self._tables = tables
        self._database = tables.database

    async def amend_person(self, person: Person, **values: Any) -> Person:
        def step(table: Table, now: float) -> Table:
            seat = table.seat_of(person.id)
            if seat is None:
                return table
            if "dm_closed" not in values:
                return table.with_panel(seat)
            table = table.with_new_panel(seat)
            return turns.notify_player_on_turn(table, now) if table.on_turn == seat else table

        def transaction(connection: Connection) -> tuple[Person, list[Table]]:
            amended = people.amend(connection, person.id, **values)
            if amended is None:
                return person, []
            return amended, self._refresh(connection, step, amended.table_id, amended.practice_id)

        amended, changed = await self._database.write(transaction)
        self._announce(changed)
        return amended

    async def amend_chat(self, chat: Chat, **values: Any) -> Chat:
        def step(table: Table, now: float) -> Table:
            return table.with_new_board(chat.id) if "channel_id" in values else table

        def transaction(connection: Connection) -> tuple[Chat, list[Table]]:
            amended = chats.amend(connection, chat.id, **values)
            return amended, self._refresh(connection, step, amended.table_id)

        amended, changed = await self._database.write(transaction)
        self._announce(changed)
        return amended

    async def move_channel(self, platform: str, channel_id: str, new_id: str) -> None:
        """Follow a group to its new id, with its table and its history."""
        for chat in await self._database.read(chats.in_channel, platform, channel_id):
            # One of its ids may have been used before we knew them for the same group's.
            twin = await self._database.read(chats.find, platform, new_id, chat.topic_id)
            if twin and twin.id != chat.id:
                chat, twin = sorted((chat, twin), key=lambda each: each.id)
                await self._merge(twin, into=chat)
            await self.amend_chat(chat, channel_id=new_id, former_channel_id=channel_id)

    async def _merge(self, chat: Chat, into: Chat) -> None:
        def transaction(connection: Connection) -> list[Table]:
            chats.merge(connection, chat.id, into.id)
            gone = chats.amend(connection, chat.id, channel_id=f"replaced by {into.id} ({chat.id})")
            kept = chats.by_id(connection, [into.id])[into.id]
            step = partial(boards.move_board, chat_id=chat.id, twin=kept)
            return self._refresh(connection, step, gone.table_id)

        self._announce(await self._database.write(transaction))

    async def close_channel(self, platform: str, channel_id: str) -> None:
        for chat in await self._database.read(chats.in_channel, platform, channel_id):
            await self.close_chat(chat)

    async def close_chat(self, chat: Chat) -> None:
        current = (await self._database.read(chats.by_id, [chat.id]))[chat.id]
        if current.table_id is not None:
            await self._tables.change(
                current.table_id, lambda table, now: boards.remove_board(table, now, chat.id)
            )

    def _refresh(self, connection: Connection, step: Step, *table_ids: int | None) -> list[Table]:
        changed = []
        for table_id in filter(None, table_ids):
            with contextlib.suppress(BrokenTable, NewerTable):
                table = persistence.load(connection, table_id, lock=True)
                after = step(table, self._tables.clock.now())
                changed.append(persistence.save(connection, table, after, self._tables.pace))
        return changed

    def _announce(self, changed: list[Table]) -> None:
        for table in changed:
            self._tables.announce(table)
