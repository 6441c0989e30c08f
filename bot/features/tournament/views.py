"""What is shown of a tournament. None of it is secret from its chats and its entrants."""

from dataclasses import dataclass

from bot.features.tournament import entry, rounds, timers
from bot.features.tournament.standings import Standing, results_of, standings
from bot.features.tournament.tournament import Round, Status, Tournament
from bot.tables.contest import Ending
from bot.tables.options import Options
from bot.tables.seat import Control
from bot.tables.views import Player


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
    progress: Round | None
    """The round that is being played."""
    ends_at: float
    """Of that round, at the latest, unless it is paused or out of time."""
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
    organiser = tournament.organiser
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
        progress=tournament.current,
        ends_at=tournament.since + timers.time_limit(tournament.options),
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
