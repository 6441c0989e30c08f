"""How soon a platform will take another call, and who may have it."""

from collections import deque
from enum import IntEnum

from bot.platform.messenger import Address, Limits, Window


class Priority(IntEnum):
    """How badly a message is wanted, the most urgent first."""

    TURN = 0
    MOVER = 1
    RESULT = 2
    REPLY = 3
    TIDY = 4
    BOARD = 5
    WAITING = 6


# Each need may fill only this much of the overall window, leaving the rest to those above it.
_SHARES = {
    Priority.TURN: 1.0,
    Priority.MOVER: 0.95,
    Priority.RESULT: 0.95,
    Priority.REPLY: 0.9,
    Priority.TIDY: 0.9,
    Priority.BOARD: 0.85,
    Priority.WAITING: 0.4,
}


class Budget:
    """Sliding windows over the calls made.

    A call is counted from when it *ends*. The platform saw it at some time before that, so
    however the network delays requests, it never sees more in a window than we counted.
    """

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._in_flight = 0
        self._overall: deque[float] = deque(maxlen=limits.overall.calls)
        self._chats: dict[str, deque[float]] = {}
        windows = (*limits.group, *limits.private)
        self._depth = max((window.calls for window in windows), default=1)
        self._memory = max([limits.spacing, *(window.seconds for window in windows)])

    def delay(self, address: Address, need: Priority, now: float) -> float:
        """Seconds until a call of this need may go to this chat."""
        made = self._chats.get(address.channel_id, deque())
        windows = self._limits.private if address.private else self._limits.group
        if need >= Priority.BOARD:
            windows = (*windows, Window(1, self._limits.spacing))
        calls, seconds = self._limits.overall
        room = max(1, int(calls * _SHARES[need])) - self._in_flight
        overall = _delay(self._overall, Window(room, seconds), now) if room > 0 else seconds
        return max([overall, *(_delay(made, window, now) for window in windows)])

    def begin(self) -> None:
        self._in_flight += 1

    def finish(self, address: Address, now: float | None) -> None:
        """With no time, no call was made after all."""
        self._in_flight -= 1
        if now is None:
            return
        self._overall.append(now)
        # Putting it back last keeps the chats in order of their latest call.
        made = self._chats.pop(address.channel_id, None) or deque(maxlen=self._depth)
        made.append(now)
        self._chats[address.channel_id] = made
        while self._chats[oldest := next(iter(self._chats))][-1] < now - self._memory:
            del self._chats[oldest]


def _delay(made: deque[float], window: Window, now: float) -> float:
    if len(made) < window.calls:
        return 0
    return max(0, made[-window.calls] + window.seconds - now)
