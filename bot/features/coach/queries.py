"""Each person's reviews of their finished deals, and the queue of those yet to be analysed."""

from typing import Any, NamedTuple

from sqlalchemy import (
    JSON,
    ColumnElement,
    Connection,
    Double,
    Row,
    Text,
    cast,
    insert,
    literal,
    select,
    update,
)

from bot.store import people
from bot.store.database import insert_new
from bot.store.schema import reviews, scores
from bot.tables.table import Table


class Key(NamedTuple):
    table_id: int
    deal: int
    person_id: int


def enqueue(connection: Connection, table: Table) -> None:
    """Give each person who has just been scored for a deal a review that waits for analysis."""
    theirs = (scores.c.table_id == table.id, scores.c.deal == table.deals_over)
    rows = select(
        *scores.c[Key._fields],
        literal(list(table.dealt.moved_for), JSON),
        literal(table.since, Double),
    ).where(*theirs, scores.c.person_id.is_not(None))
    connection.execute(insert(reviews).from_select([*Key._fields, "moved_for", "queued_at"], rows))


def add(connection: Connection, key: Key, lessons: list[dict[str, Any]]) -> None:
    """For a deal that was never queued. Who made its moves is unknown, so it joins no trend."""
    if people.hold(connection, key.person_id):
        row = key._asdict() | {"moved_for": [], "lessons": lessons}
        connection.execute(insert_new(connection, reviews), row)


def read(connection: Connection, key: Key) -> Row[Any, Any] | None:
    query = select(reviews.c.moved_for, reviews.c.lessons).filter_by(**key._asdict())
    return connection.execute(query).first()


def newest_waiting(connection: Connection, since: float, claims_lapse: float) -> Key | None:
    """Of those queued after `since`, leaving out any that was claimed after `claims_lapse`."""
    query = (
        select(*reviews.c[Key._fields])
        .where(reviews.c.queued_at > since, _unclaimed(claims_lapse))
        .order_by(reviews.c.queued_at.desc())
    )
    row = connection.execute(query.limit(1)).first()
    return None if row is None else Key(*row)


def claim(connection: Connection, key: Key, now: float, claims_lapse: float) -> bool:
    """Of several processes that try at once, one succeeds."""
    waiting = (reviews.c.queued_at.is_not(None), _unclaimed(claims_lapse))
    claiming = update(reviews).filter_by(**key._asdict()).where(*waiting).values(claimed_at=now)
    return connection.execute(claiming).rowcount == 1


def keep(
    connection: Connection, key: Key, lessons: list[dict[str, Any]] | None, lost: float | None
) -> None:
    """The first analysis stands. It adds no row, so none comes back for someone since forgotten."""
    unanalysed = update(reviews).filter_by(**key._asdict()).where(reviews.c.lessons.is_(None))
    values = {"lessons": lessons, "lost": lost, "queued_at": None, "claimed_at": None}
    connection.execute(unanalysed.values(values))


def with_lessons(
    connection: Connection, person_id: int, most: int
) -> list[tuple[Key, list[dict[str, Any]]]]:
    """A person's latest reviews that found a mistake, the newest first."""
    query = (
        select(*reviews.c[Key._fields], reviews.c.lessons)
        .where(reviews.c.person_id == person_id, cast(reviews.c.lessons, Text) != "[]")
        .order_by(reviews.c.table_id.desc(), reviews.c.deal.desc())
    )
    return [(Key(*key), lessons) for *key, lessons in connection.execute(query.limit(most))]


def amend_lesson(connection: Connection, key: Key, position: int, notes: dict[str, Any]) -> None:
    kept = select(reviews.c.lessons).filter_by(**key._asdict()).with_for_update()
    if lessons := connection.scalar(kept):
        amended = [each | notes if each["move"] == position else each for each in lessons]
        connection.execute(update(reviews).filter_by(**key._asdict()).values(lessons=amended))


def _unclaimed(claims_lapse: float) -> ColumnElement[bool]:
    return reviews.c.claimed_at.is_(None) | (reviews.c.claimed_at <= claims_lapse)
