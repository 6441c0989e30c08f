"""From the first round to the champion, with the organiser's pauses and cancelling."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.features.tournament import entry
from bot.features.tournament.grouping import group
from bot.features.tournament.mode import TournamentProblem
from bot.features.tournament.standings import standings
from bot.features.tournament.tournament import Call, PostKind, Round, RoundTable, Status, Tournament
from bot.game import PublicView
from bot.tables import boards, closing, pauses
from bot.tables.contest import Actor, Ending, Pause
from bot.tables.problems import Refused
from bot.tables.seat import Control
from bot.tables.table import Table

FEWEST_FOR_FINAL = 8
FEWEST_FOR_ROUND = 2


def require_ready(tournament: Tournament, actor: Actor) -> None:
    """For the first round, or for the next without the rest of its break."""
    entry.require_organiser(tournament, actor)
    if tournament.paused:
        raise Refused(TournamentProblem.TOURNAMENT_PAUSED)
    if tournament.current:
        raise Refused(TournamentProblem.ROUND_UNDER_WAY)
    if not tournament.rounds and len(tournament.playing) < entry.FEWEST_ENTRANTS:
        raise Refused(TournamentProblem.TOO_FEW_ENTRANTS)


def final_is_next(tournament: Tournament) -> bool:
    return len(tournament.rounds) == tournament.planned_rounds


def finalists(tournament: Tournament) -> list[int]:
    """The best of those who are still playing, as many as a table seats."""
    ranked = (each.entrant for each in standings(tournament, tournament.planned_rounds))
    playing = [n for n in ranked if tournament.entrants[n].status is Status.PLAYING]
    return playing[: tournament.options.rules.players]


def next_tables(tournament: Tournament, lot: Sequence[int]) -> list[list[int]]:
    """Each table's entrants by seat, or no table if too few are left to play.

    `lot` has every entrant's number, in an order drawn by chance.
    """
    drawn = {number: at for at, number in enumerate(lot)}
    if final_is_next(tournament):
        ranked = finalists(tournament)
    else:
        places = {each.entrant: each.place for each in standings(tournament)}
        playing = (n for n in lot if tournament.entrants[n].status is Status.PLAYING)
        ranked = sorted(playing, key=lambda number: places.get(number, len(lot)))
    if len(ranked) < FEWEST_FOR_ROUND:
        return []
    earlier = (table.entrants for played in tournament.rounds for table in played.tables)
    tables = group(ranked, tournament.options.rules.players, earlier)
    return [sorted(table, key=drawn.__getitem__) for table in tables]


def begin_round(tournament: Tournament, now: float, tables: Sequence[RoundTable]) -> Tournament:
    if not tables:
        return end(tournament, now, Ending.FINISHED)
    begun = Round(tuple(tables), final=final_is_next(tournament))
    tournament = replace(tournament, rounds=(*tournament.rounds, begun), closing=None)
    return wait_from(tournament, now)


def note_table(tournament: Tournament, now: float, table: Table) -> Tournament:
    """Take in a table's progress, who has left it or come back, and whom to call."""
    before = next((each for each in tournament.live_tables if each.table_id == table.id), None)
    if before is None or table.match is None:
        return tournament
    played = _seats_that_played(table.match.deal.public, table.dealt.moved_for)
    for at in played.intersection(range(len(before.entrants))):
        tournament = tournament.with_entrant(before.entrants[at], contends=True)
    for number, seat in zip(before.entrants, table.seats, strict=False):
        if not seat.present:
            tournament = tournament.with_status(number, Status.LEFT)
        else:
            gone = table.ending and seat.control is Control.AWAY
            tournament = tournament.with_status(number, Status.AWAY if gone else Status.PLAYING)
    called = _called_seat(table)
    call = None if called is None else Call(before.entrants[called], table.turn, table.clock.warned)
    progress = {"deals_over": table.deals_over, "nets": table.match.totals.net}
    return _with_table(tournament, now, table.id, ended=bool(table.ending), call=call, **progress)


def _seats_that_played(deal: PublicView, moved_for: Sequence[int]) -> set[int]:
    """Those from which a card has been played in this deal, other than by the bot for a person."""
    moves = enumerate(deal.moves)
    return {deal.seat_of(at) for at, move in moves if move and at not in moved_for}


def _called_seat(table: Table) -> int | None:
    return table.on_turn if table.awaited and table.awaited.called_in_chat else None


def is_news(before: Table, after: Table) -> bool:
    """Whether `note_table` would learn anything, as after most moves it would not."""

    def facts(table: Table) -> object:
        call = _called_seat(table) is not None and (table.turn, table.clock.warned)
        return table.deals_over, table.ending, [seat.present for seat in table.seats], call

    return facts(before) != facts(after)


def give_up_table(tournament: Tournament, now: float, table_id: int) -> Tournament:
    """One that can no longer be played is placed by its finished deals."""
    return _with_table(tournament, now, table_id, ended=True, call=None)


def _with_table(tournament: Tournament, now: float, table_id: int, **changes: Any) -> Tournament:
    were = tournament.rounds[-1].tables
    tables = (replace(each, **changes) if each.table_id == table_id else each for each in were)
    tournament = tournament.with_last_round(tables=tuple(tables))
    return tournament if tournament.live_tables else wait_from(tournament, now)


def close_round(tournament: Tournament, now: float) -> Tournament:
    """Count its points, and begin the break or name the champion."""
    tournament = wait_from(tournament.with_last_round(closed=True), now)
    took_part = {n for each in tournament.rounds for table in each.tables for n in table.entrants}
    no_final = final_is_next(tournament) and len(took_part) < FEWEST_FOR_FINAL
    if tournament.rounds[-1].final or no_final:
        return end(tournament, now, Ending.FINISHED)
    return tournament.with_post(PostKind.ROUND)


def set_pause(tournament: Tournament, now: float, actor: Actor, on: bool | None) -> Tournament:
    """`None` switches over."""
    entry.require_organiser(tournament, actor)
    if not tournament.rounds:
        raise Refused(TournamentProblem.TOURNAMENT_NOT_STARTED)
    if pauses.wants_pause(tournament, actor.person_id, on, now) == tournament.paused:
        return tournament
    if tournament.paused:
        return pauses.resume(tournament, now, actor.person_id)
    return pauses.pause(tournament, Pause.ORGANISER, now, actor.person_id)


def give_up_chat(tournament: Tournament, now: float, person_id: int, chat_id: int) -> Tournament:
    """Like a table, one that is paused or has nobody in it holds its chat only for a while."""
    last_sign = max(tournament.since, tournament.kept_at, tournament.pause_change.at)
    idle = tournament.paused or not (tournament.started or tournament.playing)
    if not idle or now < last_sign + tournament.options.tempo.neglect:
        raise Refused(TournamentProblem.TOURNAMENT_HERE)
    return boards.lose(tournament, chat_id)


def chat_gone(tournament: Tournament, now: float, chat_id: int) -> Tournament:
    """With its home chat go its admins, and perhaps the only way to resume it."""
    tournament = boards.lose(tournament, chat_id)
    stranded = tournament.paused and chat_id == tournament.home_id
    return pauses.resume(tournament, now) if stranded else tournament


def end(tournament: Tournament, now: float, ending: Ending) -> Tournament:
    """Only the rounds that are over count."""
    entrants = (
        replace(each, contends=False) if each.status is Status.LEFT else each
        for each in tournament.entrants
    )
    ended = replace(tournament, entrants=tuple(entrants), ending=ending, since=now, pause=None)
    return ended.with_post(PostKind.END)


def wait_from(tournament: Tournament, now: float) -> Tournament:
    return replace(tournament, since=now, counted_from=now)


def announce(before: Tournament, after: Tournament) -> Tournament:
    """`after`, with the post and the new boards that a change calls for."""
    if closing.is_news(before, after):
        after = after.with_post(PostKind.CLOSING)
    new_stage = (len(after.rounds), after.rounds_over) != (len(before.rounds), before.rounds_over)
    if new_stage and not after.ending:
        return after.with_new_boards()
    calls = {table.call for table in after.live_tables} - {t.call for t in before.live_tables}
    for call in filter(None, calls):
        after = after.with_new_board(after.call_chat(after.entrants[call.entrant]))
    return after
