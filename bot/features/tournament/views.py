"""What is shown of a tournament. None of it is secret from its chats and its entrants."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.features.tournament import entry, rounds, timers
from bot.features.tournament.standings import Standing, results_of, standings
from bot.features.tournament.tournament import Status, Tournament
from bot.tables.contest import Ending
from bot.tables.options import Options
from bot.tables.seat import Control
from bot.tables.views import Player


class Progress(NamedTuple):
    """Of the round that is being played."""

    people: int
    tables_ended: int
    tables: int
    deals_over: int
    out_of_time: bool
    ends_at: float
    """At the latest, unless it is paused or out of time."""


@dataclass(frozen=True, slots=True)
class TournamentView:
    id: int
    options: Options
    planned_rounds: int
    organiser: Player
    entrants: tuple[Player, ...]
    """By number, as are their `statuses`."""
    statuses: tuple[Status, ...]
    chats: int
    takes_newcomers: bool
    rounds_over: int
    progress: Progress | None
    finalists: tuple[int, ...]
    """Empty until the rounds before the final are over."""
    standings: tuple[Standing, ...]
    last_results: dict[int, tuple[float, int]]
    """By entrant, the points and net of the last round that is over."""
    paused: bool
    ending: Ending | None
    has_contender: bool
    """Whether anyone in the standings may take the title."""
    cut_short: bool
    """Whether it finished early, since too few were left for a round."""

    @property
    def started(self) -> bool:
        return bool(self.rounds_over or self.progress)

    @property
    def finished(self) -> bool:
        """Whether it has a champion."""
        return self.ending is Ending.FINISHED and self.has_contender

    @property
    def playing(self) -> list[int]:
        return [number for number, status in enumerate(self.statuses) if status is Status.PLAYING]


def tournament_view(tournament: Tournament, rounds_over: int | None = None) -> TournamentView:
    """As it is now, but with the standings as they were after so many rounds."""
    over = tournament.rounds_over if rounds_over is None else rounds_over
    progress, organiser = None, tournament.organiser
    if current := tournament.current:
        progress = Progress(
            people=sum(len(table.entrants) for table in current.tables),
            tables_ended=sum(table.ended for table in current.tables),
            tables=len(current.tables),
            deals_over=sum(table.deals_over for table in current.tables),
            out_of_time=current.out_of_time,
            ends_at=tournament.since + timers.time_limit(tournament.options),
        )
    ranked = tuple(standings(tournament, over))
    return TournamentView(
        id=tournament.id,
        options=tournament.options,
        planned_rounds=tournament.planned_rounds,
        organiser=Player(organiser.name, person_id=organiser.id) if organiser else Player(None),
        entrants=tuple(
            Player(e.person.name, person_id=e.person.id) if e.person else Player(None, Control.LEFT)
            for e in tournament.entrants
        ),
        statuses=tuple(entrant.status for entrant in tournament.entrants),
        chats=len(tournament.boards),
        takes_newcomers=entry.takes_newcomers(tournament),
        rounds_over=over,
        progress=progress,
        finalists=_finalists(tournament) if over >= tournament.planned_rounds else (),
        standings=ranked,
        last_results=results_of(tournament.rounds[over - 1]) if over else {},
        paused=tournament.paused,
        ending=tournament.ending,
        has_contender=any(tournament.entrants[each.entrant].contends for each in ranked),
        cut_short=len(tournament.rounds) < tournament.planned_rounds,
    )


def _finalists(tournament: Tournament) -> tuple[int, ...]:
    """The best first."""
    last = tournament.rounds[-1]
    ranked = (each.entrant for each in standings(tournament, tournament.planned_rounds))
    if last.final:
        return tuple(n for n in ranked if n in last.tables[0].entrants)
    return () if tournament.ending else tuple(rounds.finalists(tournament))
