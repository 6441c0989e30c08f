"""Reading a table or a tournament from its rows, and writing all that follows from a change."""

from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from bot.service import rating, snapshot, tournament_snapshot
from bot.store import chats, messages, people, reviews, scores, seats, showings, tables
from bot.tables.contest import Contest
from bot.tables.participants import Holder
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Control
from bot.tables.table import Purpose, Table
from bot.tables.timers import Pace, next_due
from bot.tables.views import Player, ResultView
from bot.tournaments import timers as tournament_timers
from bot.tournaments.tournament import Tournament

MOST_TABLES = 10
"""For one person, apart from practice."""


class Stale(Exception):
    """The table has changed since this copy of it was read."""


def load(
    connection: Connection, table_id: int, *, lock: bool = False, known: Table | None = None
) -> Table:
    found = load_contest(connection, table_id, lock=lock, known=known)
    if not isinstance(found, Table):
        raise Refused(Problem.TOURNAMENT_HERE)
    return found


def load_tournament(connection: Connection, table_id: int, *, lock: bool = False) -> Tournament:
    found = load_contest(connection, table_id, lock=lock)
    if not isinstance(found, Tournament):
        raise Refused(Problem.OLD_BUTTON)
    return found


def load_contest(
    connection: Connection, table_id: int, *, lock: bool = False, known: Contest | None = None
) -> Contest:
    """A `known` copy saves the decoding, if it is still current."""
    row = tables.read(connection, table_id, lock=lock)
    if row is None:
        raise Refused(Problem.NO_TABLE)
    if known and known.version == row.version:
        return known
    stored = (table_id, row.version, row.snapshot)
    lookups = partial(people.by_id, connection), partial(chats.by_id, connection)
    if row.is_tournament:
        return tournament_snapshot.decode(*stored, *lookups)
    return snapshot.decode(*stored, *lookups, partial(scores.of_table, connection, table_id))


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
    _note_showings(connection, before, after)
    if after.match and not before.match:
        _remember_options(connection, after)
    elif after.turn.deal > before.turn.deal and after.home_id:
        showings.note_deal(connection, after.id, after.turn.deal, after.counted_in)
    if after.match and after.deals_over > before.deals_over:
        holders = [
            Holder(seat.person.id if seat.person else None, seat.control is not Control.COMPUTER)
            for seat in after.seats
        ]
        record, score = snapshot.encode_deal(after.match.deal), after.match.scores[-1]
        scores.add(connection, after.id, after.deals_over, record, score, holders, after.since)
        # With its mistakes taken back, a deal would flatter the trend.
        if after.purpose is not Purpose.RETRY and not after.undone_at:
            reviews.enqueue(connection, after.id, after.deals_over, after.moved_for, after.since)
    if ended:
        rating.settle(connection, after)

    # A file's one process hears of its own changes, and as it starts it refreshes every table with
    # a timer running. So a move there need not list its table as outdated.
    running = due is not None and not due.idle
    were, are = platforms_of(before), platforms_of(after)
    if connection.dialect.name != "sqlite" or not running or were - are:
        messages.mark_outdated(connection, after.id, after.version, sorted(were | are))
    return after


def save_tournament(
    connection: Connection, before: Tournament, after: Tournament, pace: Pace
) -> Tournament:
    """As `save`."""
    after = replace(after, version=before.version + 1)
    due = tournament_timers.next_due(after, pace)
    row: dict[str, object] = {"due_at": due and due.at, "idle": due is not None and due.idle}
    row |= {"version": after.version, "snapshot": tournament_snapshot.encode(after)}
    if after.ending:
        row |= {"ending": after.ending, "ended_at": after.since, "code": None}
    if not tables.swap(connection, after.id, before.version, **row):
        raise Stale
    _move_people(connection, before, after)
    _move_chats(connection, before, after)
    platforms = sorted(platforms_of(before) | platforms_of(after))
    messages.mark_outdated(connection, after.id, after.version, platforms)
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
        purpose=table.purpose,
    )


def platforms_of(contest: Contest) -> set[str]:
    everyone = [
        *contest.people.values(),
        *(contest.entrants if isinstance(contest, Tournament) else ()),
    ]
    theirs = {each.person.platform for each in everyone if each.person}
    return theirs | {board.chat.platform for board in contest.boards}


def require_room(connection: Connection, person_id: int) -> None:
    """For one more table or tournament."""
    if seats.count(connection, person_id) >= MOST_TABLES:
        raise Refused(Problem.TOO_MANY_TABLES)


def _move_people(connection: Connection, before: Contest, after: Contest) -> None:
    were, are = (set() if each.ending else set(each.people) for each in (before, after))
    practice = isinstance(before, Table) and before.practice and before.purpose is Purpose.PLAY
    if were - are and practice:
        people.end_practice(connection, after.id)
    elif were - are:
        seats.free(connection, after.id, were - are)
    for person_id in sorted(are - were):
        if practice:
            if not people.begin_practice(connection, person_id, after.id):
                raise Refused(Problem.PRACTICE_RUNNING)
        else:
            if not people.hold(connection, person_id):
                raise Refused(Problem.OLD_BUTTON)
            if not (isinstance(after, Table) and (after.round or after.practice)):
                require_room(connection, person_id)
            seats.add(connection, after.id, person_id)
        people.note_attendance(connection, after.id, person_id, after.people[person_id].chat_id)


def _move_chats(connection: Connection, before: Contest, after: Contest) -> None:
    were, are = _chat_ids(before), _chat_ids(after)
    if were - are:
        chats.free(connection, after.id, were - are)
    for chat_id in are - were:
        if not chats.show(connection, chat_id, after.id):
            raise Refused(Problem.CHAT_TAKEN)


def _note_showings(connection: Connection, before: Table, after: Table) -> None:
    were, are = _chat_ids(before), _chat_ids(after)
    if after.match is None:
        # A chat that saw only the lobby has no share in the match.
        for chat_id in were - are:
            showings.withdraw(connection, after.id, chat_id)
    for chat_id in are - were:
        showings.add(connection, after.id, chat_id, deals_begun=before.turn.deal)


def _chat_ids(contest: Contest) -> set[int]:
    return set() if contest.ending else {board.chat.id for board in contest.boards}


def _remember_options(connection: Connection, table: Table) -> None:
    if home := table.board_in(table.home_id):
        chats.update_row(connection, home.chat.id, options=table.options.values())
    elif table.practice and table.host_id is not None and table.purpose is Purpose.PLAY:
        people.update_row(connection, table.host_id, options=table.options.values())
