"""Which chats show a tournament."""

from dataclasses import replace

from bot.tables.boards import MAX_BOARDS
from bot.tables.participants import Chat
from bot.tables.table import Board
from bot.tournaments.tournament import Tournament


def add_board(tournament: Tournament, chat: Chat) -> Tournament:
    """A chat that is busy, or is one too many, goes without, and its people still enter."""
    if chat.table_id or tournament.board_in(chat.id) or len(tournament.boards) >= MAX_BOARDS:
        return tournament
    board = Board(chat, joined_after=len(tournament.posts), repost_version=tournament.version + 1)
    return replace(tournament, boards=(*tournament.boards, board))


def remove_board(tournament: Tournament, now: float, chat_id: int) -> Tournament:
    """Its people go on by DM."""
    return replace(tournament, boards=tuple(b for b in tournament.boards if b.chat.id != chat_id))


def lose_board(tournament: Tournament, now: float, chat_id: int) -> Tournament:
    """Nobody can enter through a board that is not there, but play needs none."""
    if not tournament.rounds:
        return remove_board(tournament, now, chat_id)
    boards = (
        replace(board, refused=board.repost_version) if board.chat.id == chat_id else board
        for board in tournament.boards
    )
    return replace(tournament, boards=tuple(boards))


def move_board(tournament: Tournament, now: float, chat_id: int, twin: Chat) -> Tournament:
    """Two chats have turned out to be one, which goes on as `twin`."""
    if twin.table_id:
        return remove_board(tournament, now, chat_id)
    entrants = (
        replace(each, chat_id=twin.id) if each.chat_id == chat_id else each
        for each in tournament.entrants
    )
    boards = (replace(b, chat=twin) if b.chat.id == chat_id else b for b in tournament.boards)
    return replace(tournament, entrants=tuple(entrants), boards=tuple(boards))
