"""Kicking a player and ending a table early, neither of which gets anyone out of a rated loss."""

import math
from dataclasses import replace

from bot.tables import boards, closing, seating, turns
from bot.tables.durations import HOUR
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Control
from bot.tables.seating import Actor
from bot.tables.table import Ending, Pause, Table


def kick(table: Table, now: float, actor: Actor, person_id: int) -> Table:
    """A guest chat's admins may remove only those who joined from it."""
    table.require_open()
    table.require_independent()
    target = table.people.get(person_id)
    own_guest = target and actor.admin_of is not None and target.chat_id == actor.admin_of
    if not (seating.runs(table, actor) or own_guest):
        raise Refused(Problem.HOST_ONLY)
    if target is None or target.person is None or person_id == actor.person_id:
        raise Refused(Problem.NO_SUCH_PLAYER)
    seat, kicker = table.seat_of(person_id), table.seat_of(actor.person_id)
    if table.match and seat is not None:
        table = table.with_seat(seat, kicked=True)
        if table.rated and kicker is not None:
            table = table.with_seat(kicker, kicker=True)
            table = table.with_seat(seat, opposes_end=target.control is not Control.AWAY)
    kicked = (*table.kicked, table.account_signature(target.person))
    # A rematch that awaited them can no longer start by itself.
    table = replace(table, kicked=kicked, expected=())
    return seating.leave(table, now, person_id)


def request_end(table: Table, now: float, actor: Actor, sent_at: float = math.inf) -> Table:
    """Whoever runs the table ends it; a player votes; a guest chat's admin drops its board.

    In a rated match, anyone who was dealt in is only a player.
    """
    table.require_open()
    table.require_independent()
    dealt_in = table.seat_of(actor.person_id) is not None or actor.account in table.forgotten
    interested = table.rated and dealt_in
    if seating.runs(table, actor) and not interested:
        return turns.end(table, Ending.STOPPED, now)
    if _abandoned_to(table, actor.person_id) or _neglected_by(table, now, actor.person_id):
        return _abandon(table, Ending.STOPPED, now)
    guest_admin = actor.admin_of if table.board_in(actor.admin_of) and not interested else None
    if guest_admin is not None and actor.person_id not in table.members:
        return boards.remove_board(table, now, guest_admin)
    seat = table.require_seat(actor.person_id)
    if sent_at < table.deal_began_at:
        raise Refused(Problem.EARLIER_DEAL)  # Votes lapse at each deal.
    table = turns.note_activity(table, seat, now).with_seat(seat, votes_to_end=True)
    return turns.end_or_pause_if_due(table, now)


def close_abandoned(table: Table, now: float, person_id: int) -> Table:
    """Close a chat's table for a new one, which is allowed only if it has been abandoned."""
    if not _abandoned_to(table, person_id):
        raise Refused(Problem.CHAT_TAKEN)
    return _abandon(table, Ending.DESERTED, now)


def expire(table: Table, now: float, *, after_outage: bool) -> Table:
    """Close an idle table. Someone who let a rated match die on their turn forfeits it."""
    if (seat := closing.would_forfeit(table)) is not None and not after_outage:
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
    unattended = table.pause is Pause.UNATTENDED and now >= table.pause_changed_at + HOUR
    return unattended and not table.options.slow and person_id in table.members


def _abandoned_to(table: Table, person_id: int) -> bool:
    """Whether everyone has left, and this person could come back or else nobody could."""
    returners = {seat.person.id for seat in table.seats if seat.person and not seat.kicked}
    return not table.members and (person_id in returners or not returners)
