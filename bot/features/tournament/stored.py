"""A tournament's stored form. As with a table's, no key or default may change.

Its fields are stored as they are declared, and so are those of its entrants, rounds and tables.
"""

from typing import Any

from bot.features.tournament.tournament import (
    CLOSING_NOTICE,
    Entrant,
    Round,
    Tournament,
)
from bot.service.contest_snapshot import (
    Lookups,
    contest_from_store,
    contest_to_store,
    fields_of,
    read,
    write,
)
from bot.service.stored import StoredContest, declared, having
from bot.tables.contest import Contest, Pause
from bot.tables.problems import BrokenTable

FORMAT = 2


_TOURNAMENT = declared(Tournament, *declared(Contest), "organiser", "entrants")
_ENTRANT = declared(Entrant, "person")


class StoredEntrant(having(_ENTRANT)):  # type: ignore[misc]
    person: int | None


class StoredTournament(having(_TOURNAMENT, StoredContest)):  # type: ignore[misc]
    organiser: int | None
    entrants: list[StoredEntrant]
    rounds: tuple[Round, ...]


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
    )
    return write(stored)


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
