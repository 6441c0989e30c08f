"""The people whom the bot has met."""

from collections.abc import Collection
from dataclasses import asdict
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select, update

from bot.store.database import insert_new
from bot.store.schema import attendance, people
from bot.tables.participants import Person, Preferences

_FIND = select(people).where(
    people.c.platform == bindparam("platform"), people.c.user_id == bindparam("user_id")
)


def find(connection: Connection, platform: str, user_id: str) -> Person | None:
    row = connection.execute(_FIND, {"platform": platform, "user_id": user_id}).first()
    return None if row is None else _person(row)


def by_id(connection: Connection, ids: Collection[int]) -> dict[int, Person]:
    rows = connection.execute(select(people).where(people.c.id.in_(ids)))
    return {row.id: _person(row) for row in rows}


def add(connection: Connection, person: Person) -> Person:
    """Store someone new, whose `id` is ignored. If they are already there, return that."""
    values = asdict(person)
    del values["id"]
    connection.execute(insert_new(connection, people).values(values))
    found = connection.execute(_FIND, {"platform": person.platform, "user_id": person.user_id})
    return _person(found.one())


def update_row(connection: Connection, person_id: int, **values: Any) -> Person | None:
    """Change some fields. Returns `None` if the person has been forgotten."""
    if "settings" in values:
        values["settings"] = asdict(values["settings"])
    change = update(people).where(people.c.id == person_id).values(values).returning(people)
    row = connection.execute(change).first()
    return None if row is None else _person(row)


def hold(connection: Connection, person_id: int) -> bool:
    """Keep others from seating someone until the transaction ends. False if they are forgotten."""
    row = select(people.c.id).where(people.c.id == person_id)
    return connection.execute(row.with_for_update(key_share=True)).first() is not None


def _person(row: Row[Any]) -> Person:
    return Person(**{**row._asdict(), "settings": Preferences(**row.settings)})


def note_attendance(
    connection: Connection, table_id: int, person_id: int, chat_id: int | None
) -> None:
    row = {"table_id": table_id, "person_id": person_id, "chat_id": chat_id}
    connection.execute(insert_new(connection, attendance), row)
