"""Reading a table from its rows, and writing all that follows from a change to it."""

from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from bot.service import rating, snapshot
from bot.store import chats, messages, people, scores, showings, tables
from bot.tables.participants import Holder
from bot.tables.problems import Problem, Refused
from bot.tables.table import Control, Table
from bot.tables.timers import Pace, next_due
from bot.tables.views import Player, ResultView


class Stale(Exception):
    """The table has changed since this copy of it was read."""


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


def save(connection: Connection, before: Table, after: Table, pace: Pace) -> Table:
    """Write the next version. Raises `Stale`, with nothing written, unless `before` is stored."""
    after = replace(after, version=before.version + 1)
    due = next_due(after, pace)
    row: dict[str, object] = {"version": after.version, "snapshot": snapshot.encode(after)}
    row |= {"due_at": due and due.at, "idle": due is not None and due.idle}
    if not before.match:
        row["preset"] = after.options.preset
    ended = after.ending and not before.ending
    if ended:
        row |= {"ending": after.ending, "ended_at": after.since, "rated": after.rated, "code": None}
    if not tables.swap(connection, after.id, before.version, **row):
        raise Stale

    _move_people(connection, before, after)
    _move_chats(connection, before, after)
    if after.match and not before.match:
        _remember_options(connection, after)
    elif after.turn.deal > before.turn.deal and after.boards:
        showings.note_deal(connection, after.id, after.turn.deal, [b.chat.id for b in after.boards])
    if after.match and after.deals_over > before.deals_over:
        holders = [
            Holder(seat.person.id if seat.person else None, seat.control is not Control.COMPUTER)
            for seat in after.seats
        ]
        record, score = snapshot.encode_deal(after.match.deal), after.match.scores[-1]
        scores.add(connection, after.id, after.deals_over, record, score, holders, after.since)
    if ended:
        rating.settle(connection, after)

    # A file's one process hears of its own changes, and as it starts it refreshes every table with
    # a timer running. So a move there need not list its table as outdated.
    running = due is not None and not due.idle
    were, are = platforms_of(before), platforms_of(after)
    if connection.dialect.name != "sqlite" or not running or were - are:
        messages.mark_outdated(connection, after.id, after.version, sorted(were | are))
    return after


def result_view(connection: Connection, table: Table, number: int) -> ResultView:
    """Raises `LookupError` unless that deal is over, and `BrokenDeal`."""
    record = scores.record(connection, table.id, number)
    if record is None or table.match is None:
        raise LookupError(f"table {table.id} has no finished deal {number}")
    deal = snapshot.finished_deal(table, record)
    return ResultView(
        table_id=table.id,
        number=number,
        options=table.options,
        players=tuple(map(Player.holding, scores.holders(connection, table.id, number))),
        deal=deal.public,
        left=deal.hands,
        scores=table.match.scores[:number],
    )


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
        people.note_attendance(connection, after.id, person_id, after.members[person_id].chat_id)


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
        chats.update_row(connection, table.boards[0].chat.id, options=table.options.values())
    elif table.host_id is not None:
        people.update_row(connection, table.host_id, options=table.options.values())
