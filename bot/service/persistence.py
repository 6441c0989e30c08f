"""Reading a table from its rows, and writing all that follows from a change to it."""

from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from bot.service import rating, snapshot
from bot.store import attendance, chats, messages, people, scores, showings, tables
from bot.store.scores import Holder
from bot.tables.problems import Problem, Refused
from bot.tables.table import Control, Table
from bot.tables.timers import Pace, Timer, next_due


def load(
    connection: Connection, table_id: int, *, lock: bool = False, known: Table | None = None
) -> Table:
    """A `known` copy saves the decoding, if it is still current."""
    row = tables.read(connection, table_id, lock=lock)
    if row is None:
        raise Refused(Problem.NO_TABLE)
    version, text = row
    if known and known.version == version:
        return known
    return snapshot.decode(
        table_id,
        version,
        text,
        partial(people.by_id, connection),
        partial(chats.by_id, connection),
        partial(scores.of_table, connection, table_id),
    )


def save(
    connection: Connection, before: Table, after: Table, pace: Pace, *, quiet: bool = False
) -> Table:
    """Write the next version. A `quiet` change leaves every message as it is."""
    after = replace(after, version=before.version + 1)
    _move_people(connection, before, after)
    _move_chats(connection, before, after)
    if after.match and not before.match:
        _remember_options(connection, after)
    elif after.turn.deal > before.turn.deal and not after.practice:
        showings.note_deal(connection, after.id, after.turn.deal, [b.chat.id for b in after.boards])
    if after.match and after.deals_over > before.deals_over:
        holders = [
            Holder(seat.person.id if seat.person else None, seat.control is not Control.COMPUTER)
            for seat in after.seats
        ]
        record, score = snapshot.encode_deal(after.match.deal), after.match.scores[-1]
        scores.add(connection, after.id, after.deals_over, record, score, holders, after.since)

    due = next_due(after, pace)
    row = {"version": after.version, "snapshot": snapshot.encode(after), "due_at": due and due.at}
    row["idle"] = due is not None and due.event is Timer.EXPIRY
    if after.ending and not before.ending:
        row |= {"ending": after.ending, "ended_at": after.since, "rated": after.rated, "code": None}
        rating.settle(connection, after)
    tables.save(connection, after.id, **row)
    if not quiet:
        platforms = platforms_of(before) | platforms_of(after)
        messages.mark_outdated(connection, after.id, after.version, sorted(platforms))
    return after


def platforms_of(table: Table) -> set[str]:
    members = {seat.person.platform for seat in table.members.values() if seat.person}
    return members | {board.chat.platform for board in table.boards}


def _move_people(connection: Connection, before: Table, after: Table) -> None:
    were, are = (set() if table.ending else set(table.members) for table in (before, after))
    if were - are:
        people.unseat(connection, after.id, were - are)
    for person_id in are - were:
        if not people.seat(connection, person_id, after.id, practice=after.practice):
            raise Refused(Problem.PRACTICE_RUNNING if after.practice else Problem.SEATED_ELSEWHERE)
        attendance.note(connection, after.id, person_id, after.members[person_id].chat_id)


def _move_chats(connection: Connection, before: Table, after: Table) -> None:
    were, are = ({b.chat.id for b in table.boards if not table.ending} for table in (before, after))
    if were - are:
        chats.free(connection, after.id, were - are)
    if after.match is None:
        # A chat that saw only the lobby has no share in the match.
        for chat_id in were - are:
            showings.withdraw(connection, after.id, chat_id)
    for chat_id in are - were:
        if not chats.show(connection, chat_id, after.id):
            raise Refused(Problem.CHAT_TAKEN)
        showings.add(connection, after.id, chat_id, deals_begun=before.turn.deal)


def _remember_options(connection: Connection, table: Table) -> None:
    if table.boards:
        chats.amend(connection, table.boards[0].chat.id, options=table.options.values())
    elif table.host_id is not None:
        people.amend(connection, table.host_id, options=table.options.values())
