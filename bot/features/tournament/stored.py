"""A tournament's stored form. As with a table's, no key or default may change."""

from typing import Any

from bot.features.tournament.tournament import (
    CLOSING_NOTICE,
    Call,
    Entrant,
    Post,
    Round,
    RoundTable,
    Status,
    Tournament,
)
from bot.service.contest_snapshot import (
    Lookups,
    contest_from_store,
    contest_to_store,
    fields_of,
    read,
)
from bot.service.stored import Stored, StoredContest
from bot.tables.contest import Pause
from bot.tables.problems import BrokenTable

FORMAT = 2


class StoredEntrant(Stored):
    person: int | None
    chat_id: int | None = None
    status: Status = Status.PLAYING
    joined_after: int = 0
    removed_by_rival: bool = False
    contends: bool = False


class StoredRoundTable(Stored):
    table_id: int
    entrants: tuple[int, ...]
    deals_over: int = 0
    nets: tuple[int, ...] = ()
    ended: bool = False
    call: Call | None = None


class StoredRound(Stored):
    tables: list[StoredRoundTable]
    final: bool = False
    out_of_time: bool = False
    closed: bool = False


class StoredTournament(StoredContest):
    planned_rounds: int
    organiser: int | None
    entrants: list[StoredEntrant]
    rounds: list[StoredRound]
    inherited: bool = False
    posts: tuple[Post, ...] = ()


# The fields that go by the same name, and need no converting.
_TOURNAMENT = ("planned_rounds", "inherited", "posts")
_ENTRANT = StoredEntrant.model_fields.keys() - {"person"}
_ROUND = StoredRound.model_fields.keys() - {"tables"}


def encode(tournament: Tournament) -> str:
    stored = StoredTournament(
        format=FORMAT,
        **contest_to_store(tournament),
        **fields_of(tournament, _TOURNAMENT),
        organiser=tournament.host_id,
        entrants=[
            StoredEntrant(person=e.person.id if e.person else None, **fields_of(e, _ENTRANT))
            for e in tournament.entrants
        ],
        rounds=[StoredRound.model_validate(each) for each in tournament.rounds],
    )
    return stored.model_dump_json(by_alias=True, exclude_defaults=True)


def decode(tournament_id: int, version: int, text: str, lookups: Lookups) -> Tournament:
    """Raises `BrokenTable` or `NewerTable`."""
    stored = read(tournament_id, text, StoredTournament, FORMAT, {1: _from_format_1})
    people = lookups.people(
        {*filter(None, (stored.organiser, *(e.person for e in stored.entrants)))}
    )
    seated = {n for each in stored.rounds for table in each.tables for n in table.entrants}
    if not seated.issubset(range(len(stored.entrants))):
        raise BrokenTable(tournament_id)
    return Tournament(
        tournament_id,
        version,
        **contest_from_store(tournament_id, stored, lookups),
        **fields_of(stored, _TOURNAMENT),
        organiser=people.get(stored.organiser or 0),
        entrants=tuple(
            Entrant(people.get(e.person or 0), **fields_of(e, _ENTRANT)) for e in stored.entrants
        ),
        rounds=tuple(
            Round(tuple(RoundTable(**dict(t)) for t in each.tables), **fields_of(each, _ROUND))
            for each in stored.rounds
        ),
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
