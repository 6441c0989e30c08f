"""The part of a snapshot that every kind of contest has, and reading one of any format."""

import contextlib
import json
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection

from bot.service.stored import BOARD, CONTEST, GONE, Stored, StoredBoard, StoredContest, Upgrades
from bot.store import chats, people
from bot.tables.contest import Board, Contest, Departures, PauseChange
from bot.tables.options import Options
from bot.tables.participants import Chat, Person
from bot.tables.problems import BrokenTable, NewerTable

S = TypeVar("S", bound=Stored)

_LEAVINGS = ("leavers", "unanswered")


class Lookups(NamedTuple):
    """From ids to those of them that still exist."""

    people: Callable[[Collection[int]], Mapping[int, Person]]
    chats: Callable[[Collection[int]], Mapping[int, Chat]]

    @classmethod
    def through(cls, connection: Connection) -> "Lookups":
        return cls(partial(people.by_id, connection), partial(chats.by_id, connection))


def contest_to_store(contest: Contest) -> dict[str, Any]:
    return {
        **fields_of(contest, CONTEST),
        # Nothing that could lead to an account outlives its use.
        **fields_of(contest.gone, _LEAVINGS if contest.ending else GONE),
        "options": contest.options.stored(),
        "boards": [StoredBoard(chat=b.chat.id, **fields_of(b, BOARD)) for b in contest.boards],
        "pause_changed_at": contest.pause_change.at,
        "pause_changed_by": contest.pause_change.by,
    }


def contest_from_store(contest_id: int, stored: StoredContest, lookups: Lookups) -> dict[str, Any]:
    found = lookups.chats({board.chat for board in stored.boards})
    with damage(contest_id, ValueError, KeyError):
        return {
            **fields_of(stored, CONTEST),
            "gone": Departures(**fields_of(stored, GONE)),
            "options": Options.of(stored.options),
            "boards": tuple(Board(found[b.chat], **fields_of(b, BOARD)) for b in stored.boards),
            "pause_change": PauseChange(stored.pause_changed_at, stored.pause_changed_by),
        }


def write(stored: Stored) -> str:
    return stored.model_dump_json(by_alias=True, exclude_defaults=True)


def read(contest_id: int, text: str, model: type[S], newest: int, upgrades: Upgrades) -> S:
    """Raises `BrokenTable`, or for a format after the `newest` `NewerTable`."""
    with damage(contest_id, ValueError, RecursionError):
        data = json.loads(text)
    written = data.get("format") if isinstance(data, dict) else None
    if type(written) is not int or written < 1:
        raise BrokenTable(contest_id)
    if written > newest:
        raise NewerTable(contest_id)
    # An upgrade gets the JSON unchecked, so anything may be missing from it.
    with damage(contest_id, LookupError, TypeError, ValueError):
        for older in range(written, newest):
            data = upgrades[older](data) if older in upgrades else data
        return model.model_validate(data)


def fields_of(source: object, names: Collection[str]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


@contextlib.contextmanager
def damage(contest_id: int, *errors: type[Exception]) -> Iterator[None]:
    try:
        yield
    except errors:
        raise BrokenTable(contest_id) from None
