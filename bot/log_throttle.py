"""Keeping a fault that lasts from filling the log."""

from collections.abc import Hashable

from bot.bounded_dict import BoundedDict
from bot.clock import Clock


class LogThrottle:
    """Lets each kind of line through once in so many seconds."""

    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock = clock
        self._seconds = seconds
        self._logged_at: BoundedDict[Hashable, float] = BoundedDict(256)

    def allows(self, *kind: Hashable) -> bool:
        now = self._clock.now()
        # A clock that is set back must not silence the log until it has caught up.
        if kind in self._logged_at and 0 <= now - self._logged_at[kind] < self._seconds:
            return False
        self._logged_at[kind] = now
        return True
