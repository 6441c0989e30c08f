"""Who sits where: the lobby, joining and leaving."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.game import Match
from bot.game.cards import Hand
from bot.tables import boards, turns
from bot.tables.participants import Chat, Person
from bot.tables.problems import Problem, Refused
from bot.tables.table import Control, Ending, PanelState, Pause, Seat, Table

HOST_TIMEOUT = 300
"""Seconds for which a guest waits on a silent host before they may deal."""


class Actor(NamedTuple):
    person_id: int
    admin_of: int | None = None
    """The chat that they are acting in, if they run it."""
    account: str = ""
    """Their account's signature at this table."""


def runs(table: Table, actor: Actor) -> bool:
    """The host and the home chat's admins run a table."""
    home = table.boards[0].chat.id if table.boards else None
    return actor.person_id == table.host_id or (home is not None and actor.admin_of == home)


def admin_ticket(table: Table, admin: Actor) -> str:
    """Proof, outside a chat, that this account was its admin. Short enough for a button."""
    return table.signature(f"admin {admin.admin_of} {admin.account}")[:10]


def require_lobby(table: Table) -> None:
    table.require_open()
    if table.match:
        raise Refused(Problem.ALREADY_STARTED)


def set_options(table: Table, now: float, actor: Actor, typed: Mapping[str, str]) -> Table:
    """Also raises `BadRules`."""
    require_lobby(table)
    if not runs(table, actor):
        raise Refused(Problem.HOST_ONLY)
    options = table.options.amended(typed)
    if len(table.seats) > options.rules.players:
        raise Refused(Problem.TOO_MANY_SEATED)
    # Those awaited for a rematch agreed to the old options, so it no longer starts by itself.
    return replace(table, options=options, since=now, host_acted_at=now, expected=())


def start(table: Table, now: float, actor: Actor, hands: Sequence[Hand]) -> Table:
    """Whoever runs the table may deal, and so may a guest whom a silent host keeps waiting."""
    require_lobby(table)
    seat = table.members.get(actor.person_id)
    if seat is None and actor.person_id == table.host_id:
        raise Refused(Problem.NOT_SEATED)
    if not runs(table, actor):
        if seat is None:
            raise Refused(Problem.HOST_ONLY)
        if now < max(seat.sat_at, table.host_acted_at) + HOST_TIMEOUT:
            raise Refused(Problem.HOST_DEALS)
    return first_deal(table, now, hands)


def all_back(table: Table) -> bool:
    """Whether a rematch has everyone that it was waiting for."""
    return bool(table.expected) and table.members.keys() >= set(table.expected)


def first_deal(table: Table, now: float, hands: Sequence[Hand]) -> Table:
    rules, table = table.options.rules, _with_host(table)
    # The cards go out from the host, who in a rematch may have sat down last.
    people = sorted(table.seats, key=lambda s: not (s.person and s.person.id == table.host_id))
    computers = (Seat(spare=True),) * (rules.players - len(people))
    rated = not (computers or table.options.hints)
    table = replace(table, seats=(*people, *computers), rated=rated, expected=())
    return turns.begin_deal(table, Match.begin(rules, hands), now)


def next_deal(table: Table, now: float, hands: Sequence[Hand]) -> Table:
    """Seat the newcomers, and deal."""
    match = table.require_match()
    seats = list(table.seats)
    for number, newcomer in zip(_spare_seats(table), table.newcomers, strict=False):
        seats[number] = newcomer
    table = _with_host(replace(table, seats=tuple(seats), newcomers=()))
    return turns.begin_deal(table, match.next_deal(hands), now)


def _spare_seats(table: Table) -> list[int]:
    """Those that nobody has ever held come first."""
    spare = (n for n, seat in enumerate(table.seats) if seat.spare and not seat.present)
    return sorted(spare, key=lambda n: table.seats[n].control is not Control.COMPUTER)


def join(table: Table, now: float, person: Person, chat: Chat | None) -> Table:
    """Sit down, come back, or wait for the next deal. A new chat gets a board of its own."""
    table.require_open()
    if table.has_kicked(person):
        raise Refused(Problem.KICKED)
    if table.seat_of(person.id) is None:
        table.require_independent()
    seated = _sit(table, now, person, chat) if person.id not in table.members else table
    seated = boards.add_board(seated, chat) if chat else seated
    if seated == table:
        raise Refused(Problem.ALREADY_SEATED)
    if seated.host_id in (None, person.id) and not table.round:
        seated = replace(seated, host_id=person.id, host_acted_at=now)
    return seated


def _sit(table: Table, now: float, person: Person, chat: Chat | None) -> Table:
    seat = Seat(
        person,
        Control.PLAYER,
        chat_id=chat.id if chat else None,
        joined_after=table.deals_over,
        spare=table.match is not None,
        sat_at=now,
        panel=PanelState(repost_version=table.version + 1, urgent_version=table.version + 1),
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
        return turns.set_control(table.with_new_panel(own), own, Control.PLAYER, now)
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
        table = turns.end_or_pause_if_due(table, now)
    elif table.match:
        table = turns.set_control(
            table.with_seat(seat, votes_to_end=False), seat, Control.LEFT, now
        )
    else:
        table = replace(table, seats=tuple(s for s in table.seats if s is not leaver), since=now)
        if table.seats:
            table = turns.end_or_pause_if_due(table, now)
        else:
            table = turns.end(table, Ending.DESERTED, now)
    # A rematch's host keeps the role while they are awaited.
    return _with_host(table) if table.host_id == person_id else table


def _with_host(table: Table) -> Table:
    """The role passes to the next person at the table."""
    if table.host_id in table.members or table.round:
        return table
    return replace(table, host_id=next(iter(table.members), None))
