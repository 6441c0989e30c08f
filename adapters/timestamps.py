"""Reading a platform's timestamps by our own clock."""

from collections import deque

from bot.clock import Clock

MINUTES_KEPT = 30
"""How long an estimate is trusted, since either clock may drift or be set."""


class Timestamps:
    """Nothing arrives before it is stamped, so each stamp bounds how far ahead our clock can be.

    The tightest recent bound is used. It errs toward "later", and so never makes prompt input
    look late. `resolution` is the seconds that the platform's stamps round away.
    """

    def __init__(self, clock: Clock, resolution: float) -> None:
        self._clock = clock
        self._resolution = resolution
        self._bounds: deque[tuple[float, float]] = deque(maxlen=MINUTES_KEPT)
        """For each recent minute with a stamp, when it began and its tightest bound."""

    def calibrate(self, stamp: float, asked_at: float) -> None:
        """Learn from the stamp on the reply, just in, to a request that we made at `asked_at`."""
        if self._bounds and self._ahead < asked_at - stamp - self._resolution:
            self._bounds.clear()  # One of the clocks has been set.
        self._observe(stamp)

    def latest(self, stamp: float) -> float:
        """By our clock, the latest that something with this stamp, now in hand, was written."""
        self._observe(stamp)
        return min(self._clock.now(), stamp + self._resolution + self._ahead)

    @property
    def _ahead(self) -> float:
        return min(bound for _, bound in self._bounds)

    def _observe(self, stamp: float) -> None:
        now = self._clock.now()
        if self._bounds and 0 <= now - self._bounds[-1][0] < 60:
            began, bound = self._bounds[-1]
            self._bounds[-1] = began, min(bound, now - stamp)
        else:
            self._bounds.append((now, now - stamp))
