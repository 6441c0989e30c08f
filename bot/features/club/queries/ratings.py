"""Each person's rating in each chat and each server, under each preset."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, Table, delete, select, update

from bot.features.club.queries.servers import Server
from bot.store.database import insert_new, insert_over
from bot.store.schema import attendance, chats, people, ratings, server_ladders, server_ratings

STARTING_POINTS = 1000
POINTS_PER_MU = 20
_IDS_IN_A_QUERY = 10_000


class Rating(NamedTuple):
    """The defaults are a newcomer's, on openskill's own scale."""

    mu: float = 25.0
    sigma: float = 25 / 3
    matches: int = 0

    @property
    def points(self) -> int:
        """As players see it."""
        return STARTING_POINTS + round((self.mu - Rating().mu) * POINTS_PER_MU)


Ladder = int | Server
"""What a rating belongs to: a chat, by its id, or a server."""

ByPreset = dict[str, dict[int, Rating]]
"""One ladder's ratings, by preset and person."""


def read(
    connection: Connection,
    ladder: Ladder,
    preset: str,
    person_ids: Collection[int],
    *,
    lock: bool = False,
) -> dict[int, Rating]:
    """With `lock`, those who have no rating yet are given a newcomer's, to have a row to lock."""
    table, key = _located(ladder, preset)
    query = (
        select(table.c.person_id, *table.c[Rating._fields])
        .filter_by(**key)
        .where(table.c.person_id.in_(person_ids))
        .order_by(table.c.person_id)
    )
    if lock:
        newcomers = _rows(key, dict.fromkeys(sorted(person_ids), Rating()))
        connection.execute(insert_new(connection, table), newcomers)
        query = query.with_for_update()
    return {person_id: Rating(*rest) for person_id, *rest in connection.execute(query)}


def save(
    connection: Connection, ladder: Ladder, preset: str, by_person: Mapping[int, Rating]
) -> None:
    table, key = _located(ladder, preset)
    connection.execute(insert_over(connection, table), _rows(key, by_person))


def note_change(connection: Connection, server: Server, *, stale: bool = False) -> None:
    """A server's rated matches are changing. Other changes to them wait for this transaction."""
    key = server._asdict()
    connection.execute(insert_new(connection, server_ladders), key | {"version": 0, "stale": False})
    change = update(server_ladders).filter_by(**key).values(version=server_ladders.c.version + 1)
    connection.execute(change.values(stale=True) if stale else change)


def stale_servers(connection: Connection) -> list[Server]:
    query = select(*server_ladders.c[Server._fields]).where(server_ladders.c.stale)
    return [Server(*row) for row in connection.execute(query)]


def stale_version(connection: Connection, server: Server) -> int | None:
    """`None` if its ratings are up to date."""
    query = select(server_ladders.c.version).filter_by(**server._asdict(), stale=True)
    return connection.scalars(query).first()


def replace_all(connection: Connection, server: Server, version: int, new: ByPreset) -> None:
    """Unless the server has changed since `version`. Those forgotten meanwhile are left out."""
    unchanged = update(server_ladders).filter_by(**server._asdict(), version=version, stale=True)
    if not connection.execute(unchanged.values(stale=False)).rowcount:
        return
    connection.execute(delete(server_ratings).filter_by(**server._asdict()))
    for preset, by_person in new.items():
        ids = list(by_person)
        for start in range(0, len(ids), _IDS_IN_A_QUERY):
            query = select(people.c.id).where(people.c.id.in_(ids[start : start + _IDS_IN_A_QUERY]))
            if known := {each: by_person[each] for each in connection.scalars(query)}:
                save(connection, server, preset, known)


def in_own_chats(
    connection: Connection, person_id: int, preset: str, limit: int
) -> list[tuple[str, Rating]]:
    """Titles and ratings of the chats that someone has joined tables from, most played first.

    A shared match also rates them in other people's chats, whose titles are not theirs to know.
    """
    own = select(attendance.c.chat_id).where(attendance.c.person_id == person_id)
    rows = connection.execute(
        select(chats.c.title, *ratings.c[Rating._fields])
        .select_from(ratings.join(chats))
        .where(ratings.c.person_id == person_id, ratings.c.chat_id.in_(own))
        .where(ratings.c.preset == preset)
        .order_by(ratings.c.matches.desc(), ratings.c.chat_id)
        .limit(limit)
    )
    return [(title, Rating(*rest)) for title, *rest in rows]


def _located(ladder: Ladder, preset: str) -> tuple[Table, dict[str, object]]:
    if isinstance(ladder, Server):
        return server_ratings, {**ladder._asdict(), "preset": preset}
    return ratings, {"chat_id": ladder, "preset": preset}


def _rows(key: dict[str, object], by_person: Mapping[int, Rating]) -> list[dict[str, object]]:
    return [key | {"person_id": who, **rating._asdict()} for who, rating in by_person.items()]
