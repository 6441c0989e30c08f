"""Telegram's flood limits. Each answers how many seconds a call comes too early, if it does."""

from collections import deque


class Window:
    """At most `calls` in any `seconds`."""

    def __init__(self, calls, seconds):
        self._seconds = seconds
        self._times = deque(maxlen=calls)

    def early_by(self, now):
        full = len(self._times) == self._times.maxlen
        return self._times[0] + self._seconds - now if full else 0

    def spend(self, now):
        self._times.append(now)


class Bucket:
    """One call a second, after a first `burst` of them."""

    def __init__(self, burst):
        self._burst = burst
        self._full_at = 0.0

    def early_by(self, now):
        return self._full_at - (self._burst - 1) - now

    def spend(self, now):
        self._full_at = max(self._full_at, now) + 1
