"""Who is learning, and who has yet to."""

from collections.abc import Collection

from sqlalchemy import Connection, exists, select

from bot.features.learn.mode import Guide
from bot.store import seats as seated
from bot.store.schema import scores, seats, tables


def is_new(connection: Connection, person_id: int) -> bool:
    """Whether they have neither finished a deal nor opened the guide."""
    played = connection.scalar(select(exists().where(scores.c.person_id == person_id)))
    return not (played or seated.last_in_mode(connection, person_id, Guide.name))


def open_guides(connection: Connection, person_ids: Collection[int]) -> list[int]:
    theirs = select(seats.c.table_id).join(tables).where(seats.c.person_id.in_(person_ids))
    return list(connection.scalars(theirs.where(tables.c.mode == Guide.name)))
