"""Changes to people and chats. Each also reaches the tables and tournaments that show them."""

import contextlib
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from bot.service import tournaments
from bot.service.gate import Step, TournamentStep, Transaction
from bot.store import chats, people, seats, tables
from bot.tables import boards, lost_chats, turns
from bot.tables.contest import Pause
from bot.tables.participants import Chat, Person
from bot.tables.problems import BrokenTable, NewerTable
from bot.tables.table import Table
from bot.tournaments import rounds
from bot.tournaments.tournament import Tournament

C = TypeVar("C", Table, Tournament)


def update_person(tx: Transaction, person: Person, **values: Any) -> Person:
    def step(table: Table, now: float) -> Table:
        seat = table.seat_of(person.id)
        if seat is None:
            return replace(table)
        if "dm_closed" not in values:
            return table.with_urgent_panel(seat)
        table = table.with_new_panel(seat)
        if table.pause is Pause.UNATTENDED and table.out_of_reach(table.seats[seat]):
            return turns.resume(table, now)
        return turns.notify_player_on_turn(table, now) if table.on_turn == seat else table

    updated = people.update_row(tx.connection, person.id, **values)
    if updated:
        for table_id in (*seats.of_person(tx.connection, person.id), updated.practice_id):
            refresh(tx, table_id, step, lambda tournament, _: replace(tournament))
    return updated or person


def update_chat(tx: Transaction, chat: Chat, **values: Any) -> Chat:
    def step(contest: C, _now: float) -> C:
        return contest.with_new_board(chat.id) if "channel_id" in values else replace(contest)

    updated = chats.update_row(tx.connection, chat.id, **values)
    refresh(tx, updated.table_id, step, step)
    return updated


def try_board_again(tx: Transaction, chat: Chat) -> None:
    """Someone has just used a lobby or a sign-up in this chat, which may take its board by now."""
    contest = tx.saved.get(chat.table_id or 0) or tx.saved_tournaments.get(chat.table_id or 0)
    board = contest.board_in(chat.id) if contest and not contest.started else None
    if board and board.lost:

        def step(contest: C, _now: float) -> C:
            return contest.with_new_board(chat.id)

        refresh(tx, chat.table_id, step, step)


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
            _move_board(tx, twin, chat)
        update_chat(tx, chat, channel_id=new_id, former_channel_id=channel_id)


def _move_board(tx: Transaction, retired: Chat, chat: Chat) -> None:
    def step(contest: C, _now: float) -> C:
        return boards.move(contest, retired.id, chat)

    refresh(tx, retired.table_id, step, step)


def close_channel(tx: Transaction, platform: str, channel_id: str) -> None:
    """Take the boards out of a channel and its topics. Their play goes on without."""
    for chat in chats.in_channel(tx.connection, platform, channel_id):
        refresh(
            tx,
            chat.table_id,
            partial(lost_chats.chat_gone, chat_id=chat.id),
            partial(rounds.chat_gone, chat_id=chat.id),
        )


def refresh(
    tx: Transaction, table_id: int | None, step: Step, tournament_step: TournamentStep
) -> None:
    """Take whichever step fits that row, unless it cannot be read.

    Even a mere copy is saved as a new version, which voids every process's cached one.
    """
    if table_id is None:
        return
    with contextlib.suppress(BrokenTable, NewerTable):
        if tables.is_tournament(tx.connection, table_id):
            tournaments.change(tx, table_id, tournament_step)
        else:
            # The table was read with the change already in it, so saving it saw no news.
            tx.tell_tournament(tx.apply(tx.load(table_id), step))
