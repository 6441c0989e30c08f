"""When an idle table or tournament closes: the warning that comes first, and keeping it open."""

from dataclasses import replace

from bot.tables.contest import C, Closing, Contest
from bot.tables.durations import MINUTE

LONG_DELAY = 10 * MINUTE
"""If an outage puts the closing off by more, the warning is given again."""


def warning_at(contest: Contest) -> float:
    limit = contest.idle_limit
    idle_since = max(contest.pause_change.at if contest.pause else contest.since, contest.kept_at)
    return idle_since + limit.seconds - limit.notice


def warn(contest: C, now: float) -> C:
    """The notice runs from now, however late an outage or an upgrade has made this."""
    closing = Closing(now, now + contest.idle_limit.notice)
    return replace(contest, closing=closing)


def is_news(before: Contest, after: Contest) -> bool:
    """Whether its people have to be told when it closes."""
    return after.closes_at is not None and after.closes_at > (before.closes_at or 0) + LONG_DELAY


def keep(contest: C, now: float) -> C:
    """Start the wait afresh."""
    contest.require_open()
    return replace(contest, closing=None, kept_at=now)
