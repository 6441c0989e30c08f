"""Pausing a table or a tournament. A pause gives back only the time that it took."""

from dataclasses import replace

from bot.tables import boards
from bot.tables.contest import C, Contest, Pause
from bot.tables.problems import Problem, Refused

SIMULTANEOUS_SECONDS = 5.0
"""Seconds after one person pauses or resumes in which another is taken to want the same."""


def pause(contest: C, why: Pause, now: float, by: int | None = None) -> C:
    contest = _unpaused(contest, now)
    return replace(contest, pause=why, pause_changed_at=now, pause_changed_by=by, closing=None)


def resume(contest: C, now: float, by: int | None = None) -> C:
    for board in contest.boards:
        contest = boards.try_again(contest, board.chat.id)
    return replace(_unpaused(contest, now), pause_changed_at=now, pause_changed_by=by, closing=None)


def wants_pause(contest: Contest, person_id: int, on: bool | None, sent_at: float) -> bool:
    """`None` switches over from how it stood when they asked. Refused if that is not known."""
    if on is not None:
        return on
    by = contest.pause_changed_by
    if by != person_id and sent_at < contest.pause_changed_at + (SIMULTANEOUS_SECONDS if by else 0):
        raise Refused(Problem.JUST_PAUSED if contest.pause else Problem.JUST_RESUMED)
    return not contest.pause


def _unpaused(contest: C, now: float) -> C:
    if not contest.pause:
        return contest
    began_at = max(contest.pause_changed_at, contest.counted_from)
    return replace(contest.with_time_back(began_at, now), pause=None)
