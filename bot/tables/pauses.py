"""Pauses and outages, after which a contest is given back only the time that they took."""

from collections.abc import Sequence
from dataclasses import replace

from bot.tables import boards
from bot.tables.contest import C, Closing, Contest, Pause, PauseChange
from bot.tables.problems import Problem, Refused

SIMULTANEOUS_SECONDS = 5.0
"""Seconds after one person pauses or resumes in which another is taken to want the same."""


def pause(contest: C, why: Pause, now: float, by: int | None = None) -> C:
    contest = _unpaused(contest, now)
    return replace(contest, pause=why, pause_change=PauseChange(now, by), closing=None)


def resume(contest: C, now: float, by: int | None = None) -> C:
    for board in contest.boards:
        contest = boards.try_again(contest, board.chat.id)
    return replace(_unpaused(contest, now), pause_change=PauseChange(now, by), closing=None)


def wants_pause(contest: Contest, person_id: int, on: bool | None, sent_at: float) -> bool:
    """`None` switches over from how it stood when they asked. Refused if that is not known."""
    if on is not None:
        return on
    at, by = contest.pause_change
    if by != person_id and sent_at < at + (SIMULTANEOUS_SECONDS if by else 0):
        raise Refused(Problem.JUST_PAUSED if contest.pause else Problem.JUST_RESUMED)
    return not contest.pause


def _unpaused(contest: C, now: float) -> C:
    if not contest.pause:
        return contest
    began_at = max(contest.pause_change.at, contest.counted_from)
    return replace(contest.with_time_back(began_at, now), pause=None)


def after_outages(contest: C, outages: Sequence[tuple[float, float]]) -> C:
    """Give a running clock or notice what these outages, the oldest first, took from it."""
    if contest.clock_runs:
        for began_at, ended_at in outages:
            if ended_at > contest.counted_from:
                contest = contest.with_time_back(max(began_at, contest.counted_from), ended_at)
    elif contest.closing and contest.closes_at:
        warned_at, at = contest.closing
        for began_at, ended_at in outages:
            if ended_at > warned_at:
                warned_at, at = ended_at, at + ended_at - max(began_at, warned_at)
                contest = replace(contest, closing=Closing(warned_at, at))
    return contest
