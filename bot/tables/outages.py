"""Giving a table or a tournament back the time in which nobody could play."""

from collections.abc import Sequence
from dataclasses import replace

from bot.tables.contest import C, Closing


def give_back(contest: C, outages: Sequence[tuple[float, float]]) -> C:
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
