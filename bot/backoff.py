"""How long to wait before trying again."""


class Backoff:
    """Pauses that double, from one second, for as long as something keeps failing."""

    def __init__(self, longest: float) -> None:
        self._longest = longest
        self._next = 1.0

    def next(self) -> float:
        seconds, self._next = self._next, min(2 * self._next, self._longest)
        return seconds

    def reset(self) -> None:
        self._next = 1.0
