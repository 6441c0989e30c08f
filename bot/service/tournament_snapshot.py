"""A tournament's stored form. As with a table's, no key or default may change."""

import json
from collections.abc import Callable, Collection, Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict

from bot.service.snapshot import fields_of
from bot.service.stored import StoredBoard
from bot.tables.contest import Board, Closing, Ending, Pause
from bot.tables.options import Options
from bot.tables.participants import Chat, Person
from bot.tables.problems import BrokenTable, NewerTable
from bot.tournaments.tournament import (
    CLOSING_NOTICE,
    Call,
    Entrant,
    Post,
    Round,
    RoundTable,
    Status,
    Tournament,
)

FORMAT = 2


class _Stored(BaseModel):
    model_config = ConfigDict(
        extra="forbid", from_attributes=True, allow_inf_nan=False, hide_input_in_errors=True
    )


class _Format(BaseModel):
    format: int


class StoredEntrant(_Stored):
    person: int | None
    chat_id: int | None = None
    status: Status = Status.PLAYING
    joined_after: int = 0
    removed_by_rival: bool = False
    contends: bool = False


class StoredRoundTable(_Stored):
    table_id: int
    entrants: tuple[int, ...]
    deals_over: int = 0
    nets: tuple[int, ...] = ()
    ended: bool = False
    call: Call | None = None


class StoredRound(_Stored):
    tables: list[StoredRoundTable]
    final: bool = False
    out_of_time: bool = False
    closed: bool = False


class StoredTournament(_Stored):
    """A `Call`, a `Post` and a `Closing` are each a list of their fields, in order."""

    format: int
    options: dict[str, object]
    planned_rounds: int
    code: str
    organiser: int | None
    opened_at: float
    since: float
    boards: list[StoredBoard]
    entrants: list[StoredEntrant]
    rounds: list[StoredRound]
    kicked: tuple[str, ...] = ()
    leavers: tuple[tuple[int, int], ...] = ()
    inherited: bool = False
    home_id: int | None = None
    lost_chats: tuple[int, ...] = ()
    posts: tuple[Post, ...] = ()
    counted_from: float = 0.0
    pause: Pause | None = None
    pause_changed_at: float = 0.0
    pause_changed_by: int | None = None
    kept_at: float = 0.0
    closing: Closing | None = None
    ending: Ending | None = None


# The fields that go by the same name, and need no converting.
_TOURNAMENT = StoredTournament.model_fields.keys() - {
    *("format", "options", "organiser", "boards", "entrants", "rounds", "kicked")
}
_ENTRANT = StoredEntrant.model_fields.keys() - {"person"}
_ROUND = StoredRound.model_fields.keys() - {"tables"}
_BOARD = StoredBoard.model_fields.keys() - {"chat"}


def encode(tournament: Tournament) -> str:
    stored = StoredTournament(
        format=FORMAT,
        **fields_of(tournament, _TOURNAMENT),
        options=tournament.options.stored(),
        organiser=tournament.host_id,
        boards=[StoredBoard(chat=b.chat.id, **fields_of(b, _BOARD)) for b in tournament.boards],
        entrants=[
            StoredEntrant(person=e.person.id if e.person else None, **fields_of(e, _ENTRANT))
            for e in tournament.entrants
        ],
        rounds=[StoredRound.model_validate(each) for each in tournament.rounds],
        # Nothing that could lead to an account outlives its use.
        kicked=() if tournament.ending else tournament.kicked,
    )
    return stored.model_dump_json(by_alias=True, exclude_defaults=True)


def decode(
    tournament_id: int,
    version: int,
    text: str,
    people_by_id: Callable[[Collection[int]], Mapping[int, Person]],
    chats_by_id: Callable[[Collection[int]], Mapping[int, Chat]],
) -> Tournament:
    """Raises `BrokenTable` or `NewerTable`."""
    try:
        written, data = _Format.model_validate_json(text).format, json.loads(text)
        if written > FORMAT:
            raise NewerTable(tournament_id)
        stored = StoredTournament.model_validate(_from_format_1(data) if written == 1 else data)
        options = Options.of(stored.options)
    except (ValueError, LookupError, TypeError):
        raise BrokenTable(tournament_id) from None
    people = people_by_id({*filter(None, (stored.organiser, *(e.person for e in stored.entrants)))})
    chats = chats_by_id({board.chat for board in stored.boards})
    seated = {n for each in stored.rounds for table in each.tables for n in table.entrants}
    if len(chats) != len(stored.boards) or not seated.issubset(range(len(stored.entrants))):
        raise BrokenTable(tournament_id)
    return Tournament(
        tournament_id,
        version,
        options,
        **fields_of(stored, _TOURNAMENT),
        organiser=people.get(stored.organiser or 0),
        boards=tuple(Board(chats[b.chat], **fields_of(b, _BOARD)) for b in stored.boards),
        entrants=tuple(
            Entrant(people.get(e.person or 0), **fields_of(e, _ENTRANT)) for e in stored.entrants
        ),
        rounds=tuple(
            Round(tuple(RoundTable(**dict(t)) for t in each.tables), **fields_of(each, _ROUND))
            for each in stored.rounds
        ),
        kicked=stored.kicked,
    )


def _from_format_1(old: dict[str, Any]) -> dict[str, Any]:
    """It had a pause and a warning of its own, and did not note who had played a card."""
    paused, warned_at = old.pop("paused", False), old.pop("warned_at", None)
    kicked = old.pop("removed", ())
    return old | {
        "kicked": kicked,
        "pause": Pause.ORGANISER if paused else None,
        "closing": warned_at and (warned_at, warned_at + CLOSING_NOTICE),
        "home_id": old["boards"][0]["chat"] if old["boards"] else None,
        "entrants": [{**each, "contends": bool(old["rounds"])} for each in old["entrants"]],
    }
