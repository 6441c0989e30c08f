"""Who sits where: the lobby, joining and leaving."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.game import Match
from bot.game.cards import Hand
from bot.tables import boards, presence, queueing, turns
from bot.tables.contest import Actor, Ending, Pause
from bot.tables.mode import Ability
from bot.tables.participants import Chat, Person
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Control, Seat
from bot.tables.table import Table

HOST_TIMEOUT = 300
"""Seconds for which a player waits on a silent host before they may deal."""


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
    if not table.is_run_by(actor):
        raise Refused(Problem.HOST_ONLY)
    options = table.options.amended(typed)
    if len(table.seats) > options.rules.players:
        raise Refused(Problem.TOO_MANY_SEATED)
    # Those awaited for a rematch agreed to the old options, so it no longer starts by itself.
    return replace(table, options=options, since=now, host_acted_at=now).with_line(expected=())


def start(table: Table, now: float, actor: Actor, hands: Sequence[Hand]) -> Table:
    """Whoever runs the table may deal, and so may a player whom a silent host keeps waiting."""
    require_lobby(table)
    seat = table.members.get(actor.person_id)
    if actor.person_id == table.host_id and actor.person_id not in table.people:
        raise Refused(Problem.NOT_SEATED)
    if not table.is_run_by(actor):
        if seat is None or seat.is_guest:
            raise Refused(Problem.HOST_ONLY)
        waited = now - max(seat.sat_at, table.host_acted_at)
        if queueing.vacancies(table) and waited < table.options.tempo.short_handed_wait:
            raise Refused(Problem.HOST_ONLY)
        if waited < HOST_TIMEOUT:
            raise Refused(Problem.HOST_DEALS)
    if not table.seats:
        raise Refused(Problem.NOT_SEATED)  # So far a rematch may have only its queue.
    return first_deal(table, now, hands)


def all_back(table: Table) -> bool:
    """Whether a rematch has everyone that it was waiting for."""
    return bool(table.line.expected) and not awaited(table)


def awaited(table: Table) -> int:
    """How many people a rematch that starts by itself is still waiting for."""
    if not table.line.expected:
        return 0
    missing = {*table.line.expected, *queueing.offered(table)} - table.members.keys()
    return min(len(missing), queueing.vacancies(table))


def first_deal(table: Table, now: float, hands: Sequence[Hand]) -> Table:
    rules, table = table.options.rules, with_host(table)
    # The cards go out from the host, who in a rematch may have sat down last.
    people = sorted(table.seats, key=lambda s: not (s.person and s.person.id == table.host_id))
    computers = (Seat(spare=True),) * (rules.players - len(people))
    in_a_chat = bool(table.counted_in or table.mode.parent_id)
    rated = in_a_chat and not (computers or table.options.hints or table.has_guest)
    seated = replace(table, seats=(*people, *computers), rated=rated, had_guest=table.has_guest)
    seated = seated.with_line(expected=(), reserved=(), knocking=())
    return turns.begin_deal(seated, Match.begin(rules, hands), now)


def next_deal(table: Table, now: float, hands: Sequence[Hand]) -> Table:
    """Seat the newcomers, and deal."""
    match = table.require_match()
    seats, spare = list(table.seats), queueing.spare_seats(table)
    for newcomer in sorted(table.newcomers, key=lambda seat: seat.replaces is None)[: len(spare)]:
        handed = table.seat_of(newcomer.replaces or 0)
        spare.remove(number := handed if handed is not None and handed in spare else spare[0])
        seats[number] = newcomer
    table = with_host(replace(table, seats=tuple(seats), newcomers=()))
    return turns.begin_deal(table, match.next_deal(hands), now)


def join(table: Table, now: float, person: Person, chat: Chat | None) -> Table:
    """Sit down, come back, wait for the next deal, or queue. A new chat gets its own board."""
    table.require_open()
    if table.has_kicked(person):
        raise Refused(Problem.KICKED)
    if table.seat_of(person.id) is None:
        table.mode.require(Ability.MANAGE)
    if person.is_guest and table.started and not table.had_guest:
        if table.counted_in:
            raise Refused(Problem.GUEST_TOO_LATE)
        table = replace(table, had_guest=True)
    joined = _sit_or_queue(table, now, person, chat) if person.id not in table.members else table
    joined = add_board(joined, chat) if chat else joined
    if joined == table:
        raise Refused(Problem.IN_QUEUE if person.id in table.waiting else Problem.ALREADY_SEATED)
    hosts = joined.host_id in (None, person.id) and not (table.mode.parent_id or person.is_guest)
    return (
        replace(joined, host_id=person.id, host_acted_at=now)
        if hosts and person.id in joined.members
        else joined
    )


def add_board(table: Table, chat: Chat) -> Table:
    return table if table.mode.parent_id else boards.add(table, chat, joined_after=table.deals_over)


def _sit_or_queue(table: Table, now: float, person: Person, chat: Chat | None) -> Table:
    queued = table.waiting.get(person.id)
    seat = Seat(
        person,
        Control.PLAYER,
        chat_id=chat.id if chat else queued.chat_id if queued else None,
        joined_after=table.deals_over,
        spare=table.match is not None,
        sat_at=now,
    )
    own = table.seat_of(person.id)
    if own is not None and (not table.seats[own].spare or queueing.vacancies(table) > 0):
        # While they were out, nothing kept the seat's copy of the person up to date.
        chat_id = seat.chat_id or table.seats[own].chat_id
        table = queueing.remove(table, person.id)
        table = table.with_seat(own, person=person, chat_id=chat_id, joined_after=seat.joined_after)
        return turns.set_control(table, own, Control.PLAYER, now)
    if queueing.may_sit(table, now, person.id):
        return _sit(queueing.remove(table, person.id), now, seat)
    return table if queued else queueing.add(queueing.remove(table, person.id), seat)


def _sit(table: Table, now: float, seat: Seat) -> Table:
    if table.match:
        table = replace(table, newcomers=(*table.newcomers, seat))
        return turns.resume(table, now) if table.pause is Pause.UNATTENDED else table
    return replace(table, seats=(*table.seats, seat), since=now)


def leave(table: Table, now: float, person_id: int, *, answered: bool = True) -> Table:
    """In mid-match the seat stays theirs, and the computer plays it."""
    table.require_open()
    if person_id in table.line.reserved:
        return _stop_awaiting(table, person_id)
    if person_id not in table.people:
        raise Refused(Problem.NOT_SEATED)
    if table.mode.alone:
        return turns.end(table, Ending.STOPPED, now)
    others = [each for each in table.gone.unanswered if each != person_id]
    unanswered = tuple(others if answered else [*others, person_id])
    table = table.with_leaver(person_id).with_gone(unanswered=unanswered)
    table = presence.use_chat(table, person_id)
    if person_id in table.waiting:
        left = queueing.remove(table, person_id)
    else:
        left = _give_up_seat(table, now, person_id)
    if not (left.match or left.people):
        left = turns.end(left, Ending.DESERTED, now)
    # A rematch's host keeps the role while they are awaited.
    return with_host(left) if left.host_id == person_id else left


def forget(table: Table, now: float, person_id: int) -> Table:
    """Leave nothing waiting for someone who is about to be erased, and nothing led by them."""
    seat = table.seat_of(person_id)
    if table.rated and seat is not None and (person := table.seats[seat].person):
        table = table.with_gone(forgotten=(*table.gone.forgotten, table.account_signature(person)))
    if person_id in table.people:
        table = leave(table, now, person_id)
    return _stop_awaiting(queueing.without_knock(table, person_id), person_id)


def _stop_awaiting(table: Table, person_id: int) -> Table:
    """A rematch that one of its players will not come to is dealt by its host instead."""
    if person_id in table.line.expected:
        table = table.with_line(expected=())
    table = queueing.remove(table, person_id)
    return with_host(table) if table.host_id == person_id else table


def _give_up_seat(table: Table, now: float, person_id: int) -> Table:
    leaver, seat = table.members[person_id], table.seat_of(person_id)
    if seat is None:
        table = replace(table, newcomers=tuple(s for s in table.newcomers if s is not leaver))
    elif table.match:
        return turns.set_control(table.with_seat(seat, votes_to_end=False), seat, Control.LEFT, now)
    else:
        table = replace(table, seats=tuple(s for s in table.seats if s is not leaver), since=now)
    return turns.end_or_pause_if_due(table, now)


def with_host(table: Table) -> Table:
    """The role passes to the next person at the table who is no guest."""
    if table.host_id in table.members or table.mode.parent_id:
        return table
    among = table.people if table.has_guest else table.members
    return replace(table, host_id=next((n for n, seat in among.items() if not seat.is_guest), None))
