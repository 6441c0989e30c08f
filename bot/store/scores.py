"""Finished deals and their scores, from which every total is summed."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, func, insert, select

from bot.game import Score
from bot.store.schema import deals, people, scores, tables
from bot.tables.participants import Holder

_SCORES = select(scores).order_by(scores.c.table_id, scores.c.deal, scores.c.seat)


def add(
    connection: Connection,
    table_id: int,
    number: int,
    record: dict[str, Any],
    score: Score,
    holders: Sequence[Holder],
    now: float,
) -> None:
    """The primary key refuses a second score for one deal."""
    connection.execute(
        insert(deals), {"table_id": table_id, "number": number, "record": record, "ended_at": now}
    )
    rows = [
        {
            "table_id": table_id,
            "deal": number,
            "seat": seat,
            "person_id": holder.person_id,
            "human": holder.human,
            "penalty": score.penalty[seat],
            "net": score.net[seat],
        }
        for seat, holder in enumerate(holders)
    ]
    connection.execute(insert(scores), rows)


def of_table(connection: Connection, table_id: int, through: int) -> tuple[Score, ...]:
    """The scores of deals 1 to `through`."""
    query = _SCORES.where(scores.c.table_id == table_id, scores.c.deal <= through)
    return _by_deal(connection.execute(query))


def with_snapshots(
    connection: Connection, table_ids: Sequence[int]
) -> list[tuple[int, int, str, tuple[Score, ...]]]:
    """Each table's id, version, snapshot and scores, in the order given."""
    rows = connection.execute(_SCORES.where(scores.c.table_id.in_(table_ids)))
    scored = {key: _by_deal(its) for key, its in groupby(rows, lambda row: row.table_id)}
    query = select(tables.c.id, tables.c.version, tables.c.snapshot)
    stored = {row.id: row for row in connection.execute(query.where(tables.c.id.in_(table_ids)))}
    return [(n, stored[n].version, stored[n].snapshot, scored.get(n, ())) for n in table_ids]


def _by_deal(rows: Iterable[Any]) -> tuple[Score, ...]:
    by_deal = (list(seats) for _, seats in groupby(rows, lambda row: row.deal))
    return tuple(
        Score(tuple(row.penalty for row in seats), tuple(row.net for row in seats))
        for seats in by_deal
    )


def record(connection: Connection, table_id: int, number: int) -> dict[str, Any] | None:
    query = select(deals.c.record).filter_by(table_id=table_id, number=number)
    return connection.scalars(query).first()


def holders(connection: Connection, table_id: int, number: int) -> tuple[Holder, ...]:
    rows = connection.execute(
        select(scores.c.person_id, scores.c.human, people.c.name)
        .select_from(scores.outerjoin(people))
        .where(scores.c.table_id == table_id, scores.c.deal == number)
        .order_by(scores.c.seat)
    )
    return tuple(Holder(row.person_id, row.human, row.name or "") for row in rows)


def of_sitting(connection: Connection, sitting_id: int, preset: str) -> dict[int, int]:
    """Each person's net over a sitting's matches under one preset, if there are several."""
    in_sitting = (tables.c.id == sitting_id) | (tables.c.sitting_id == sitting_id)
    alike = select(tables.c.id).where(in_sitting, tables.c.preset == preset)
    table_ids = connection.scalars(alike).all()
    if len(table_ids) < 2:
        return {}
    rows = connection.execute(
        select(scores.c.person_id, func.sum(scores.c.net).label("net"))
        .where(scores.c.table_id.in_(table_ids))
        .group_by(scores.c.person_id)
    )
    return {row.person_id: row.net for row in rows if row.person_id is not None}
