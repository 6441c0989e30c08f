"""A person's own mistakes as puzzles: which comes next, and whether an answer is right."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection

from bot.computer.pool import ComputerPool
from bot.computer.review import Lesson, Verdict
from bot.features.club import history
from bot.features.coach import queries, reviews
from bot.features.coach.queries import Key
from bot.features.coach.retry import CoachProblem
from bot.features.coach.reviews import Review
from bot.game import Move, SeatView
from bot.service.gate import Gate, require_kind
from bot.tables.durations import DAY, MINUTE
from bot.tables.problems import BrokenDeal, BrokenTable, NewerTable, Problem, Refused
from bot.tables.table import Table, Turn

MISSED_REST, SOLVED_REST = 10 * MINUTE, 7 * DAY
"""How long a puzzle stays away once its answer has been shown."""
MOST_DEALS = 200
"""Puzzles come from so many of a person's latest deals with a mistake."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    table: Table
    review: Review
    lesson: Lesson
    """It holds the answer."""

    @property
    def turn(self) -> Turn:
        return Turn(self.review.past.number, self.lesson.position)

    @property
    def view(self) -> SeatView:
        """All that its player knew then."""
        then = self.review.past.whole.rewound(self.lesson.position).on_turn()
        return SeatView(then.public, then.seat, then.hand, self.review.earlier_scores)


class _Due(NamedTuple):
    solved: bool
    tried_at: float
    key: Key
    position: int


def at(connection: Connection, table: Table, turn: Turn, person_id: int) -> Puzzle:
    """Raises `Refused` unless the person's kept review has a lesson at that turn."""
    past = history.past_deal(connection, table, turn.deal)
    review = reviews.of_player(connection, table, past, person_id)
    if review is None:
        raise Refused(CoachProblem.NOT_YOUR_DEAL)
    for lesson in review.lessons or ():
        if lesson.position == turn.move:
            return Puzzle(table, review, lesson)
    raise Refused(Problem.OLD_BUTTON)


def due(
    connection: Connection, gate: Gate, person_id: int, among: Callable[[int], bool] = bool
) -> Iterator[Puzzle]:
    """The untried, from the newest deal back; then the missed; then those solved long ago.

    `among` says whether a table's id will do.
    """
    now, rested = gate.clock.now(), []
    for key, records in queries.with_lessons(connection, person_id, MOST_DEALS):
        for record in records if among(key.table_id) else ():
            solved, tried_at = record.get("solved", False), record.get("tried_at", 0)
            if now >= tried_at + (SOLVED_REST if solved else MISSED_REST):
                rested.append(_Due(solved, tried_at, key, record["move"]))
    for each in sorted(rested, key=lambda each: (each.solved, each.tried_at)):
        try:
            table = require_kind(Table, gate.load(connection, each.key.table_id))
            table.mode.require_replayable(table.opened_at, now)
            yield at(connection, table, Turn(each.key.deal, each.position), person_id)
        except (Refused, BrokenTable, BrokenDeal, NewerTable):
            continue


def next_for(
    connection: Connection, gate: Gate, person_id: int, among: Callable[[int], bool] = bool
) -> Puzzle | None:
    return next(due(connection, gate, person_id, among), None)


async def judge(computers: ComputerPool, puzzle: Puzzle, answer: Move) -> Verdict | None:
    """`None` if the computer is too busy. Raises `Refused` for a move that was not legal."""
    view, lesson = puzzle.view, puzzle.lesson
    if answer not in view.legal():
        raise Refused(Problem.OLD_BUTTON)
    if answer == lesson.better:
        return Verdict(answer, right=True)
    if answer == lesson.played:
        return Verdict(answer, right=False, cost=lesson.cost)
    return await computers.judge(view, lesson, answer)


def note(connection: Connection, puzzle: Puzzle, solved: bool, now: float) -> None:
    """Its answer has been shown. To give up is not to solve it."""
    notes = {"solved": solved, "tried_at": now}
    queries.amend_lesson(connection, puzzle.review.key, puzzle.lesson.position, notes)
