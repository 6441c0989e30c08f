"""Who sits where: the lobby, joining, leaving, and who may remove whom or end it all."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from bot.game import Match
from bot.store.chats import Chat
from bot.store.people import Person
from bot.tables import turns
from bot.tables.problems import Problem, Refused
from bot.tables.table import Board, Control, Desk, Ending, Pause, Seat, Table

MAX_BOARDS = 4


class Actor(NamedTuple):
    person_id: int
    admin_of: int | None = None
    """The chat that they are acting in, if they run it."""


def runs(table: Table, actor: Actor) -> bool:
    """The host and the home chat's admins run a table."""
    home = table.boards[0].chat.id if table.boards else None
    return actor.person_id == table.host_id or (home is not None and actor.admin_of == home)


def _require_lobby(table: Table, actor: Actor) -> None:
    table.require_open()
    if table.match:
        raise Refused(Problem.ALREADY_STARTED)
    if not runs(table, actor):
        raise Refused(Problem.HOST_ONLY)


def set_options(table: Table, now: float, actor: Actor, typed: Mapping[str, str]) -> Table:
    """Also raises `BadRules`."""
    _require_lobby(table, actor)
    options = table.options.amended(typed)
    if len(table.seats) > options.rules.players:
        raise Refused(Problem.TOO_MANY_SEATED)
    # Those awaited for a rematch agreed to the old options, so it no longer starts by itself.
    return replace(table, options=options, since=now, expected=())


def start(table: Table, now: float, actor: Actor) -> Table:
    _require_lobby(table, actor)
    return _first_deal(table, now)


def _first_deal(table: Table, now: float) -> Table:
    rules = table.options.rules
    computers = (Seat(spare=True),) * (rules.players - len(table.seats))
    rated = not (computers or table.options.hints)
    table = replace(table, seats=table.seats + computers, rated=rated, expected=())
    return turns.begin_deal(table, Match.begin(rules, turns.shuffled_hands(rules.players, 0)), now)


def next_deal(table: Table, now: float) -> Table:
    """Seat the newcomers, and deal starting with the last winner."""
    match = table.require_match()
    seats = list(table.seats)
    for number, newcomer in zip(_spare_seats(table), table.newcomers, strict=False):
        seats[number] = newcomer
    hands = turns.shuffled_hands(len(seats), match.deal.public.winner or 0)
    table = _with_host(replace(table, seats=tuple(seats), newcomers=()))
    return turns.begin_deal(table, match.next_deal(hands), now)


def _spare_seats(table: Table) -> list[int]:
    """Those that nobody has ever held come first."""
    spare = (n for n, seat in enumerate(table.seats) if seat.spare and not seat.present)
    return sorted(spare, key=lambda n: table.seats[n].control is not Control.COMPUTER)


def add_board(table: Table, chat: Chat) -> Table:
    table.require_open()
    if table.board_in(chat.id):
        return table
    if len(table.boards) >= MAX_BOARDS:
        raise Refused(Problem.TOO_MANY_CHATS)
    board = Board(chat, joined_after=table.deals_over, occasion=table.version + 1)
    return replace(table, boards=(*table.boards, board))


def remove_board(table: Table, now: float, chat_id: int) -> Table:
    """Players from that chat go on by DM. A table with no chat left ends."""
    if table.ending:
        return table
    table = replace(table, boards=tuple(b for b in table.boards if b.chat.id != chat_id))
    return table if table.boards else turns.end(table, Ending.STOPPED, now)


def lose_board(table: Table, now: float, chat_id: int) -> Table:
    """The first time that the last board is lost, the table pauses so that its players know."""
    board = table.board_in(chat_id)
    if board is None:
        return table
    boards = tuple(replace(b, refused=b.occasion) if b is board else b for b in table.boards)
    table = replace(table, boards=boards)
    news = board.refused is None and all(each.lost for each in boards)
    return turns.pause(table, Pause.NO_BOARD, now) if news else table


def join(table: Table, now: float, person: Person, chat: Chat | None) -> Table:
    """Sit down, come back, or wait for the next deal. A new chat gets a board of its own."""
    table.require_open()
    if person.id in table.kicked:
        raise Refused(Problem.KICKED)
    seated = _sit(table, now, person, chat) if person.id not in table.members else table
    seated = _with_host(add_board(seated, chat) if chat else seated)
    if seated == table:
        raise Refused(Problem.ALREADY_SEATED)
    if seated.expected and seated.members.keys() >= set(seated.expected):
        return _first_deal(seated, now)
    return seated


def _sit(table: Table, now: float, person: Person, chat: Chat | None) -> Table:
    seat = Seat(
        person,
        Control.PLAYER,
        chat_id=chat.id if chat else None,
        joined_after=table.deals_over,
        spare=table.match is not None,
        desk=Desk(occasion=table.version + 1, touched=table.version + 1),
    )
    if table.match is None:
        if len(table.seats) >= table.options.rules.players:
            raise Refused(Problem.TABLE_FULL)
        return replace(table, seats=(*table.seats, seat), since=now)
    own = table.seat_of(person.id)
    if own is not None:
        if table.seats[own].spare and len(table.newcomers) >= len(_spare_seats(table)):
            raise Refused(Problem.TABLE_FULL)
        # While they were out, nothing kept the seat's copy of the person up to date.
        chat_id = seat.chat_id or table.seats[own].chat_id
        table = table.with_seat(own, person=person, chat_id=chat_id, joined_after=seat.joined_after)
        return turns.hand_over(table.with_new_panel(own), own, Control.PLAYER, now)
    if len(table.newcomers) >= len(_spare_seats(table)):
        raise Refused(Problem.TABLE_FULL)
    table = replace(table, newcomers=(*table.newcomers, seat))
    return turns.resume(table, now) if table.pause is Pause.UNATTENDED else table


def leave(table: Table, now: float, person_id: int) -> Table:
    """In mid-match the seat stays theirs, and the computer plays it."""
    table.require_open()
    if person_id not in table.members:
        raise Refused(Problem.NOT_SEATED)
    if table.practice:
        return turns.end(table, Ending.STOPPED, now)
    leaver = table.members[person_id]
    seat = table.seat_of(person_id)
    if seat is None:
        table = replace(table, newcomers=tuple(s for s in table.newcomers if s is not leaver))
    elif table.match:
        table = turns.hand_over(table.with_seat(seat, votes_to_end=False), seat, Control.LEFT, now)
    else:
        table = replace(table, seats=tuple(s for s in table.seats if s is not leaver), since=now)
        if not table.seats:
            table = turns.end(table, Ending.DESERTED, now)
    return _with_host(table)


def _with_host(table: Table) -> Table:
    """The role passes to the next person at the table."""
    if table.host_id in table.members:
        return table
    return replace(table, host_id=next(iter(table.members), None))


def kick(table: Table, now: float, actor: Actor, person_id: int) -> Table:
    """A guest chat's admins may remove only those who joined from it."""
    table.require_open()
    target = table.members.get(person_id)
    own_guest = target and actor.admin_of is not None and target.chat_id == actor.admin_of
    if not (runs(table, actor) or own_guest):
        raise Refused(Problem.HOST_ONLY)
    if target is None or person_id == actor.person_id:
        raise Refused(Problem.NO_SUCH_PLAYER)
    return replace(leave(table, now, person_id), kicked=(*table.kicked, person_id))


def request_end(table: Table, now: float, actor: Actor) -> Table:
    """Whoever runs the table ends it; a player votes; a guest chat's admin drops its board."""
    table.require_open()
    if runs(table, actor) or _abandoned_by(table, actor.person_id):
        return turns.end(table, Ending.STOPPED, now)
    if actor.person_id not in table.members:
        if actor.admin_of is None or not table.board_in(actor.admin_of):
            raise Refused(Problem.NOT_SEATED)
        return remove_board(table, now, actor.admin_of)
    seat = table.require_seat(actor.person_id)
    table = turns.notice_player(table, seat, now).with_seat(seat, votes_to_end=True)
    return turns.heed_votes(table, now)


def make_way(table: Table, now: float, person_id: int) -> Table:
    """Close a chat's table for a new one, which is allowed only if it has been abandoned."""
    if not _abandoned_by(table, person_id):
        raise Refused(Problem.CHAT_TAKEN)
    return turns.end(table, Ending.DESERTED, now)


def _abandoned_by(table: Table, person_id: int) -> bool:
    """Whether everyone has left a match that this person played in."""
    played = table.seat_of(person_id) is not None and person_id not in table.kicked
    return played and not table.members
