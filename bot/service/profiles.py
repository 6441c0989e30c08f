"""Changes to people and chats. Each also reaches the tables that show them."""

import contextlib
from dataclasses import replace
from functools import partial
from typing import Any

from bot.service.gate import Step, Transaction
from bot.store import chats, people
from bot.tables import boards, turns
from bot.tables.participants import Chat, Person
from bot.tables.problems import BrokenTable, NewerTable
from bot.tables.table import Table


def update_person(tx: Transaction, person: Person, **values: Any) -> Person:
    def step(table: Table, now: float) -> Table:
        seat = table.seat_of(person.id)
        if seat is None:
            return replace(table)
        if "dm_closed" not in values:
            return table.with_urgent_panel(seat)
        table = table.with_new_panel(seat)
        return turns.notify_player_on_turn(table, now) if table.on_turn == seat else table

    updated = people.update_row(tx.connection, person.id, **values)
    if updated:
        _refresh(tx, step, updated.table_id, updated.practice_id)
    return updated or person


def update_chat(tx: Transaction, chat: Chat, **values: Any) -> Chat:
    def step(table: Table, _now: float) -> Table:
        return table.with_new_board(chat.id) if "channel_id" in values else replace(table)

    updated = chats.update_row(tx.connection, chat.id, **values)
    _refresh(tx, step, updated.table_id)
    return updated


def move_channel(tx: Transaction, platform: str, channel_id: str, new_id: str) -> None:
    """Follow a group to its new id, with its table and its history."""
    connection = tx.connection
    for chat in chats.in_channel(connection, platform, channel_id):
        # One of its ids may have been used before we knew them for the same group's.
        twin = chats.find(connection, platform, new_id, chat.topic_id)
        if twin and twin.id != chat.id:
            chat, twin = sorted((chat, twin), key=lambda each: each.id)
            chats.merge(connection, twin.id, into=chat.id)
            chats.update_row(connection, twin.id, channel_id=f"replaced by {chat.id} ({twin.id})")
            _refresh(tx, partial(boards.move_board, chat_id=twin.id, twin=chat), twin.table_id)
        update_chat(tx, chat, channel_id=new_id, former_channel_id=channel_id)


def close_channel(tx: Transaction, platform: str, channel_id: str) -> None:
    """Take the boards out of a channel and its topics."""
    for chat in chats.in_channel(tx.connection, platform, channel_id):
        _refresh(tx, partial(boards.remove_board, chat_id=chat.id), chat.table_id)


def _refresh(tx: Transaction, step: Step, *table_ids: int | None) -> None:
    """Even a mere copy is saved as a new version, which voids every process's cached one."""
    for table_id in filter(None, table_ids):
        with contextlib.suppress(BrokenTable, NewerTable):
            tx.apply(tx.load(table_id), step)
