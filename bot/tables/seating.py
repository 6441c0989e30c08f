"""Who sits where: the lobby, joining and leaving."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.game import Match
from bot.game.cards import Hand
from bot.tables import boards, presence, queueing, turns
from bot.tables.contest import Actor, Ending, Pause
from bot.tables.durations import DAY
from bot.tables.participants import Chat, Person
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Control, PanelState, Seat
from bot.tables.table import Table

HOST_TIMEOUT = 300
"""Seconds for which a guest waits on a silent host before they may deal."""
SLOW_HOST_TIMEOUT = DAY
"""The same in a slow lobby with empty seats, whose players may be asleep."""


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
    changed = replace(table, options=options, since=now, host_acted_at=now, expected=())
    return queueing.announce_offers(table, changed, now)


def start(table: Table, now: float, actor: Actor, hands: Sequence[Hand]) -> Table:
    """Whoever runs the table may deal, and so may a guest whom a silent host keeps waiting."""
    require_lobby(table)
    seat = table.members.get(actor.person_id)
    if seat is None and actor.person_id == table.host_id:
        raise Refused(Problem.NOT_SEATED)
    if not table.is_run_by(actor):
        if seat is None:
            raise Refused(Problem.HOST_ONLY)
        waited = now - max(seat.sat_at, table.host_acted_at)
        if table.options.slow and queueing.vacancies(table) and waited < SLOW_HOST_TIMEOUT:
            raise Refused(Problem.HOST_ONLY)
        if waited < HOST_TIMEOUT:
            raise Refused(Problem.HOST_DEALS)
    if not table.seats:
        raise Refused(Problem.NOT_SEATED)  # So far a rematch may have only its queue.
    return first_deal(table, now, hands)


def all_back(table: Table) -> bool:
    """Whether a rematch has everyone that it was waiting for."""
    return bool(table.expected) and not awaited(table)


def awaited(table: Table) -> int:
    """How many people a rematch that starts by itself is still waiting for."""
    if not table.expected:
        return 0
    missing = {*table.expected, *queueing.offered(table)} - table.members.keys()
    return min(len(missing), queueing.vacancies(table))


def first_deal(table: Table, now: float, hands: Sequence[Hand]) -> Table:
    rules, table = table.options.rules, _with_host(table)
    # The cards go out from the host, who in a rematch may have sat down last.
    people = sorted(table.seats, key=lambda s: not (s.person and s.person.id == table.host_id))
    computers = (Seat(spare=True),) * (rules.players - len(people))
    rated = not (computers or table.options.hints)
    seated = replace(table, seats=(*people, *computers), rated=rated, expected=(), reserved=())
    dealt = turns.begin_deal(seated, Match.begin(rules, hands), now)
    return queueing.announce_offers(table, dealt, now)


def next_deal(table: Table, now: float, hands: Sequence[Hand]) -> Table:
    """Seat the newcomers, and deal."""
    match = table.require_match()
    seats = list(table.seats)
    for number, newcomer in zip(queueing.spare_seats(table), table.newcomers, strict=False):
        seats[number] = newcomer
    table = _with_host(replace(table, seats=tuple(seats), newcomers=()))
    return turns.begin_deal(table, match.next_deal(hands), now)


def join(table: Table, now: float, person: Person, chat: Chat | None) -> Table:
    """Sit down, come back, wait for the next deal, or queue. A new chat gets its own board."""
    table.require_open()
    if table.has_kicked(person):
        raise Refused(Problem.KICKED)
    if table.seat_of(person.id) is None:
        table.require_independent()
    joined = _sit_or_queue(table, now, person, chat) if person.id not in table.members else table
    joined = add_board(joined, chat) if chat else joined
    if joined == table:
        raise Refused(Problem.IN_QUEUE if person.id in table.waiting else Problem.ALREADY_SEATED)
    if joined.host_id in (None, person.id) and person.id in joined.members and not table.round:
        joined = replace(joined, host_id=person.id, host_acted_at=now)
    return queueing.announce_offers(table, joined, now)


def add_board(table: Table, chat: Chat) -> Table:
    return table if table.round else boards.add(table, chat, joined_after=table.deals_over)


def _sit_or_queue(table: Table, now: float, person: Person, chat: Chat | None) -> Table:
    queued = table.waiting.get(person.id)
    seat = Seat(
        person,
        Control.PLAYER,
        chat_id=chat.id if chat else queued.chat_id if queued else None,
        joined_after=table.deals_over,
        spare=table.match is not None,
        sat_at=now,
        panel=PanelState(repost_version=table.version + 1, urgent_version=table.version + 1),
    )
    own = table.seat_of(person.id)
    if own is not None and (not table.seats[own].spare or queueing.vacancies(table) > 0):
        # While they were out, nothing kept the seat's copy of the person up to date.
        chat_id = seat.chat_id or table.seats[own].chat_id
        table = queueing.remove(table, person.id).with_new_panel(own)
        table = table.with_seat(own, person=person, chat_id=chat_id, joined_after=seat.joined_after)
        return turns.set_control(table, own, Control.PLAYER, now)
    if queueing.may_sit(table, now, person.id):
        return _sit(queueing.remove(table, person.id), now, seat)
    return table if queued else queueing.add(queueing.remove(table, person.id), seat)


def _sit(table: Table, now: float, seat: Seat) -> Table:
    if table.match:
        table = replace(table, newcomers=(*table.newcomers, seat))
        return turns.resume(table, now) if table.pause is Pause.UNATTENDED else table
    table = replace(table, seats=(*table.seats, seat), since=now)
    # Nobody watches a slow lobby for days, so its host is told when it fills.
    full = table.options.slow and not queueing.vacancies(table)
    return table.with_alerts({table.host_id}) if full and table.host_id else table


def leave(table: Table, now: float, person_id: int, *, on_web: bool = False) -> Table:
    """In mid-match the seat stays theirs, and the computer plays it."""
    table.require_open()
    if person_id not in table.people:
        raise Refused(Problem.NOT_SEATED)
    if table.practice:
        return turns.end(table, Ending.STOPPED, now)
    others = set(table.left_on_web) - {person_id}
    left_on_web = tuple(sorted(others | {person_id} if on_web else others))
    table = replace(table.with_leaver(person_id), left_on_web=left_on_web)
    table = presence.use_chat(table, person_id)
    if person_id in table.waiting:
        left = queueing.remove(table, person_id)
    else:
        left = _give_up_seat(table, now, person_id)
    if not (left.match or left.people):
        left = turns.end(left, Ending.DESERTED, now)
    # A rematch's host keeps the role while they are awaited.
    left = _with_host(left) if left.host_id == person_id else left
    return queueing.announce_offers(table, left, now)


def forget(table: Table, now: float, person_id: int) -> Table:
    """Leave nothing waiting for someone who is about to be erased, and nothing led by them."""
    seat = table.seat_of(person_id)
    if table.rated and seat is not None and (person := table.seats[seat].person):
        table = replace(table, forgotten=(*table.forgotten, table.account_signature(person)))
    if person_id in table.people:
        table = leave(table, now, person_id)
    if person_id in table.expected:
        table = replace(table, expected=())
    table = queueing.remove(table, person_id)
    return _with_host(table) if table.host_id == person_id else table


def _give_up_seat(table: Table, now: float, person_id: int) -> Table:
    leaver, seat = table.members[person_id], table.seat_of(person_id)
    if seat is None:
        table = replace(table, newcomers=tuple(s for s in table.newcomers if s is not leaver))
    elif table.match:
        return turns.set_control(table.with_seat(seat, votes_to_end=False), seat, Control.LEFT, now)
    else:
        table = replace(table, seats=tuple(s for s in table.seats if s is not leaver), since=now)
    return turns.end_or_pause_if_due(table, now)


def _with_host(table: Table) -> Table:
    """The role passes to the next person at the table."""
    if table.host_id in table.members or table.round:
        return table
    return replace(table, host_id=next(iter(table.members), None))
