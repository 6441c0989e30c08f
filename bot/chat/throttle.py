"""A limit on how often each person may do something."""

from collections.abc import Hashable

from bot.bounded_dict import BoundedDict


class Throttle:
    """Everyone has `burst` tries in hand, and regains one every `seconds`."""

    def __init__(self, burst: int, seconds: float) -> None:
        self._burst = burst
        self._seconds = seconds
        self._full_at: BoundedDict[Hashable, float] = BoundedDict(10_000)

    def allows(self, who: Hashable, now: float) -> bool:
        return self._full_at.get(who, now) - now <= (self._burst - 1) * self._seconds

    def count(self, who: Hashable, now: float) -> None:
        self._full_at[who] = max(self._full_at.get(who, now), now) + self._seconds
