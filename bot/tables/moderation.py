"""Kicking a player, and ending or keeping a table. None gets anyone out of a rated loss."""

import math
from dataclasses import replace

from bot.tables import abilities, boards, closing, seating, turns
from bot.tables.contest import Actor, Ending, Pause
from bot.tables.mode import Ability
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Control
from bot.tables.table import Table


def kick(table: Table, now: float, actor: Actor, person_id: int) -> Table:
    table.require_open()
    table.mode.require(Ability.MANAGE)
    target = table.people.get(person_id)
    if not table.may_kick(actor, target):
        raise Refused(Problem.HOST_ONLY)
    if target is None or target.person is None or person_id == actor.person_id:
        raise Refused(Problem.NO_SUCH_PLAYER)
    seat, kicker = table.seat_of(person_id), table.seat_of(actor.person_id)
    forfeits = kick_forfeits(table, actor.person_id, person_id)
    if table.match and seat is not None:
        table = table.with_seat(seat, kicked=True)
        if table.rated and kicker is not None:
            table = table.with_seat(kicker, kicker=True)
            table = table.with_seat(seat, opposes_end=target.control is not Control.AWAY)
    # A rematch that awaited them can no longer start by itself.
    table = table.with_kicked(target.person).with_line(expected=())
    table = seating.leave(table, now, person_id)
    return _abandon(table, Ending.STOPPED, now) if forfeits else table


def kick_forfeits(table: Table, kicker_id: int, person_id: int) -> bool:
    """Whether the kick would take the only opponent, still playing, out of a rated match."""
    seats = {table.seat_of(kicker_id), table.seat_of(person_id)}
    only_opponent = table.rated and len(table.seats) == 2 and seats == {0, 1}
    target = table.members.get(person_id)
    return only_opponent and target is not None and target.control is not Control.AWAY


def request_end(table: Table, now: float, actor: Actor, sent_at: float = math.inf) -> Table:
    """Whoever runs the table ends it; a player votes; a guest chat's admin drops its board.

    In a rated match, anyone who was dealt in is only a player.
    """
    table.require_open()
    table.mode.require(Ability.MANAGE)
    dealt_in = table.seat_of(actor.person_id) is not None or actor.account in table.gone.forgotten
    interested = table.rated and dealt_in
    if table.is_run_by(actor) and not interested:
        return turns.end(table, Ending.STOPPED, now)
    if _abandoned_to(table, actor.person_id) or _neglected_by(table, now, actor.person_id):
        return _abandon(table, Ending.STOPPED, now)
    guest_admin = actor.admin_of if table.board_in(actor.admin_of) and not interested else None
    if guest_admin is not None and actor.person_id not in table.members:
        return boards.withdraw(table, guest_admin)
    seat = table.require_seat(actor.person_id)
    if sent_at < table.dealt.began_at:
        raise Refused(Problem.EARLIER_DEAL)  # Votes lapse at each deal.
    table = turns.note_activity(table, seat, now).with_seat(seat, votes_to_end=True)
    return turns.end_or_pause_if_due(table, now)


def give_up_chat(table: Table, now: float, person_id: int, chat_id: int) -> Table:
    """Make way for a new table. One that everyone has left ends, and an idle one goes on by DM."""
    if _abandoned_to(table, person_id):
        return _abandon(table, Ending.DESERTED, now)
    seats = (*table.seats, *table.newcomers)
    acts = (moment for seat in seats for moment in (seat.sat_at, seat.panel.acted_at))
    # A match that is still running may have been waiting out an outage.
    running_since = table.counted_from if table.clock_runs else 0
    last_sign = max(table.host_acted_at, table.kept_at, running_since, *acts)
    if now < last_sign + table.options.tempo.neglect:
        raise Refused(Problem.CHAT_TAKEN)
    return boards.lose(table, chat_id)


def keep(table: Table, now: float, person_id: int) -> Table:
    """Keep an idle table open. Anyone at it may, and so may someone who can come back."""
    table.require_open()
    seat = table.seat_of(person_id)
    if person_id not in table.people and (seat is None or table.seats[seat].kicked):
        raise Refused(Problem.NOT_SEATED)
    if table.closes_at is None:
        return table
    if seat is not None and seat == table.on_turn:
        abilities.require(table, person_id, Ability.KEEP)
    return closing.keep(table, now)


def expire(table: Table, now: float, *, after_outage: bool) -> Table:
    """Close an idle table. Someone who let a rated match die on their turn forfeits it.

    So does someone whose pause an opponent had no way to lift.
    """
    seat = table.would_forfeit
    if table.rated and table.pause is Pause.BREAK and any(map(table.out_of_reach, table.seats)):
        pauser = table.seat_of(table.pause_change.by or 0)
        seat = None if pauser is None or table.out_of_reach(table.seats[pauser]) else pauser
    if seat is not None and not after_outage:
        table = replace(table, forfeits=(seat,))
    return _abandon(table, Ending.EXPIRED, now)


def _abandon(table: Table, ending: Ending, now: float) -> Table:
    """Whoever kicked an active opponent owed the match a finish, or a vote to end it."""
    if any(seat.opposes_end for seat in table.seats):
        kickers = (number for number, seat in enumerate(table.seats) if seat.kicker)
        table = replace(table, forfeits=tuple(sorted({*table.forfeits, *kickers})))
    return turns.end(table, ending, now)


def _neglected_by(table: Table, now: float, person_id: int) -> bool:
    """Whether they and all the others stopped playing a live match an hour ago or more.

    It is kept for a week, and its chat should not need the absent players' votes to start another.
    """
    tempo = table.options.tempo
    long_ago = tempo.watched and now >= table.pause_change.at + tempo.neglect
    return table.pause is Pause.UNATTENDED and long_ago and person_id in table.members


def _abandoned_to(table: Table, person_id: int) -> bool:
    """Whether everyone has left, and this person could come back or else nobody could."""
    returners = {seat.person.id for seat in table.seats if seat.person and not seat.kicked}
    return not table.members and (person_id in returners or not returners)
