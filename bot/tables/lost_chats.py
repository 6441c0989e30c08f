"""How a table goes on when a chat will not take its board, or is gone."""

from collections.abc import Container

from bot.tables import boards, turns
from bot.tables.contest import Pause
from bot.tables.table import Table


def board_refused(table: Table, now: float, chat_id: int) -> Table:
    """When the last board is first refused, a match pauses and a lobby's host is told."""
    board = table.board_in(chat_id)
    if board is None:
        return table
    table = boards.note_refusal(table, chat_id)
    if board.refused is not None or not table.unseen:
        return table
    if table.match is None:
        return table.with_alerts([table.host_id] if table.host_id else [])
    return turns.pause(table, Pause.NO_BOARD, now)


def chat_gone(table: Table, now: float, chat_id: int) -> Table:
    """Play goes on, and unpaused: those who could lift a pause may now be out of reach."""
    table = tell_players(boards.lose(table, chat_id), now, [chat_id])
    return turns.resume(table, now) if table.pause else table


def tell_players(table: Table, now: float, chat_ids: Container[int | None]) -> Table:
    """Writing to those who came from these chats also shows whether they can still be reached."""
    table = table.with_alerts({key for key, s in table.people.items() if s.chat_id in chat_ids})
    return turns.notify_player_on_turn(table, now)
