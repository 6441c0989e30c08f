"""The people whom the bot has met."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select, update

from bot.store.database import insert_new
from bot.store.schema import people


@dataclass(frozen=True, slots=True)
class Preferences:
    sort_by_suit: bool = False
    two_colours: bool = False
    text_only: bool = False
    play_only_move: bool = False


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    platform: str
    user_id: str
    name: str
    locale: str = ""
    """Their app's language tag."""
    language: str = ""
    """The language that they chose instead, if any."""
    dm_id: str = ""
    """Their DM channel, once one is known to be open."""
    dm_closed: bool = False
    settings: Preferences = Preferences()
    options: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """Those of their last practice table."""
    table_id: int | None = field(default=None, compare=False)
    practice_id: int | None = field(default=None, compare=False)
    username: str = ""
    """What follows the @ when others mention them."""

    @property
    def dm_open(self) -> bool:
        """Whether a DM is known to reach them. For someone new, it is neither open nor closed."""
        return bool(self.dm_id) and not self.dm_closed

    @property
    def tag(self) -> str:
        """The language to address them in."""
        return self.language or self.locale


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


def amend(connection: Connection, person_id: int, **values: Any) -> Person | None:
    """Change some fields. Returns `None` if the person has been forgotten."""
    if "settings" in values:
        values["settings"] = asdict(values["settings"])
    change = update(people).where(people.c.id == person_id).values(values).returning(people)
    row = connection.execute(change).first()
    return None if row is None else _person(row)


def seat(connection: Connection, person_id: int, table_id: int, *, practice: bool) -> bool:
    """Note where someone sits, unless they already sit at another table of that sort."""
    column = people.c.practice_id if practice else people.c.table_id
    claim = update(people).where(people.c.id == person_id, column.is_(None))
    return connection.execute(claim.values({column: table_id})).rowcount == 1


def unseat(connection: Connection, table_id: int, ids: Collection[int] | None = None) -> None:
    """Free these people from a table, or everyone at it."""
    for column in (people.c.table_id, people.c.practice_id):
        release = update(people).where(column == table_id).values({column: None})
        connection.execute(release if ids is None else release.where(people.c.id.in_(ids)))


def _person(row: Row[Any]) -> Person:
    return Person(**{**row._asdict(), "settings": Preferences(**row.settings)})
