"""One person's review of a finished deal: which turns it covers, and keeping what they teach."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from bot.computer import review
from bot.computer.review import Choice, Lesson
from bot.features.club.history import PastDeal
from bot.features.coach import queries
from bot.features.coach.queries import Key
from bot.game import Score
from bot.tables.table import Table


@dataclass(frozen=True, slots=True)
class Review:
    """It is for its player's eyes only."""

    key: Key
    past: PastDeal
    seat: int
    earlier_scores: tuple[Score, ...]
    moved_for: frozenset[int] | None
    """The positions of the moves that the bot made for someone, if the deal recorded them."""
    lessons: tuple[Lesson, ...] | None
    """In the order of play, once it has been analysed."""

    def choices(self, *, own: bool = True) -> list[Choice]:
        """The player's own, or else those that the bot made for them."""
        if not (own or self.moved_for):
            return []
        every = review.choices(self.past.whole, self.seat, self.earlier_scores)
        return [each for each in every if (each.position in (self.moved_for or ())) != own]


def of_player(
    connection: Connection, table: Table, past: PastDeal, person_id: int
) -> Review | None:
    """`None` for someone who did not play the deal."""
    seat = past.seat_of(person_id)
    if seat is None or table.match is None:
        return None
    key = Key(table.id, past.number, person_id)
    blank = Review(key, past, seat, table.match.scores[: past.number - 1], None, None)
    stored = queries.read(connection, key)
    if stored is None:
        return blank
    blank = replace(blank, moved_for=frozenset(stored.moved_for))
    if stored.lessons is None:
        return blank
    lessons = (review.read_lesson(each, table.options.rules) for each in stored.lessons)
    return replace(blank, lessons=tuple(lessons))


def keep(connection: Connection, blank: Review, lessons: Sequence[Lesson]) -> Review:
    """A deal that the bot mostly played says little about its player, and joins no trend."""
    records = [review.lesson_record(each) for each in lessons]
    if blank.moved_for is None:
        queries.add(connection, blank.key, records)
    else:
        theirs = len(blank.choices()) >= max(1, len(blank.choices(own=False)))
        queries.keep(
            connection, blank.key, records, review.points_lost(lessons) if theirs else None
        )
    return replace(blank, lessons=tuple(lessons))
