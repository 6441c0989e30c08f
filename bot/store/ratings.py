"""Each person's rating in each chat, under each preset."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, select

from bot.store.database import insert_new, insert_over
from bot.store.schema import attendance, chats, ratings

STARTING_POINTS = 1000
POINTS_PER_MU = 20


class Rating(NamedTuple):
    """The defaults are a newcomer's, on openskill's own scale."""

    mu: float = 25.0
    sigma: float = 25 / 3
    matches: int = 0

    @property
    def points(self) -> int:
        """As players see it."""
        return STARTING_POINTS + round((self.mu - Rating().mu) * POINTS_PER_MU)


_RATING = (ratings.c.mu, ratings.c.sigma, ratings.c.matches)


def in_chat(
    connection: Connection,
    chat_id: int,
    preset: str,
    person_ids: Collection[int],
    *,
    lock: bool = False,
) -> dict[int, Rating]:
    """With `lock`, those who have no rating yet are given a newcomer's, to have a row to lock."""
    query = (
        select(ratings.c.person_id, *_RATING)
        .where(ratings.c.chat_id == chat_id, ratings.c.person_id.in_(person_ids))
        .where(ratings.c.preset == preset)
        .order_by(ratings.c.person_id)
    )
    if lock:
        newcomers = _rows(chat_id, preset, dict.fromkeys(sorted(person_ids), Rating()))
        connection.execute(insert_new(connection, ratings), newcomers)
        query = query.with_for_update()
    return {person_id: Rating(*rest) for person_id, *rest in connection.execute(query)}


def save(
    connection: Connection, chat_id: int, preset: str, by_person: Mapping[int, Rating]
) -> None:
    connection.execute(insert_over(connection, ratings), _rows(chat_id, preset, by_person))


def in_own_chats(
    connection: Connection, person_id: int, preset: str, limit: int
) -> list[tuple[str, Rating]]:
    """Titles and ratings of the chats that someone has joined tables from, most played first.

    A shared match also rates them in other people's chats, whose titles are not theirs to know.
    """
    own = select(attendance.c.chat_id).where(attendance.c.person_id == person_id)
    rows = connection.execute(
        select(chats.c.title, *_RATING)
        .select_from(ratings.join(chats))
        .where(ratings.c.person_id == person_id, ratings.c.chat_id.in_(own))
        .where(ratings.c.preset == preset)
        .order_by(ratings.c.matches.desc(), ratings.c.chat_id)
        .limit(limit)
    )
    return [(title, Rating(*rest)) for title, *rest in rows]


def _rows(chat_id: int, preset: str, by_person: Mapping[int, Rating]) -> list[dict[str, object]]:
    return [
        {"chat_id": chat_id, "person_id": person_id, "preset": preset, **rating._asdict()}
        for person_id, rating in by_person.items()
    ]
