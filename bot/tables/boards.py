"""Which chats show a table."""

from dataclasses import replace

from bot.tables import turns
from bot.tables.participants import Chat
from bot.tables.problems import Problem, Refused
from bot.tables.table import Board, Ending, Pause, Table

MAX_BOARDS = 4


def add_board(table: Table, chat: Chat) -> Table:
    table.require_open()
    if table.board_in(chat.id) or table.round:
        return table
    if len(table.boards) >= MAX_BOARDS:
        raise Refused(Problem.TOO_MANY_CHATS)
    board = Board(chat, joined_after=table.deals_over, repost_version=table.version + 1)
    return replace(table, boards=(*table.boards, board))


def remove_board(table: Table, now: float, chat_id: int, ending: Ending = Ending.STOPPED) -> Table:
    """Players from that chat go on by DM. A table with no chat left ends."""
    if table.ending:
        return table
    table = replace(table, boards=tuple(b for b in table.boards if b.chat.id != chat_id))
    return table if table.boards else turns.end(table, ending, now)


def lose_board(table: Table, now: float, chat_id: int) -> Table:
    """The first time that the last board is lost, a match pauses so that its players know.

    A lobby that nobody can see would only trap its host, so that closes instead.
    """
    board = table.board_in(chat_id)
    if board is None:
        return table
    if table.match is None:
        return remove_board(table, now, chat_id, Ending.NO_BOARD)
    boards = tuple(replace(b, refused=b.repost_version) if b is board else b for b in table.boards)
    table = replace(table, boards=boards)
    news = board.refused is None and all(each.lost for each in boards)
    return turns.pause(table, Pause.NO_BOARD, now) if news else table


def move_board(table: Table, now: float, chat_id: int, twin: Chat) -> Table:
    """Two chats have turned out to be one, which goes on as `twin`."""
    if twin.table_id not in (None, table.id):
        return remove_board(table, now, chat_id)

    table = table.with_each_seat(
        lambda seat: replace(seat, chat_id=twin.id) if seat.chat_id == chat_id else seat
    )
    if table.board_in(twin.id):
        return remove_board(table, now, chat_id)
    boards = (replace(b, chat=twin) if b.chat.id == chat_id else b for b in table.boards)
    return replace(table, boards=tuple(boards))
