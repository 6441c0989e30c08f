"""Flood limits and injected faults: the reasons to refuse a well-formed request."""

import time
from dataclasses import dataclass

from tests.support.standins.discord.refusals import Refusal, Throttled, round_up
from tests.support.standins.world import Chat

OVERALL = (50, 1.0)
PER_ROUTE = (5, 5.0)


@dataclass
class Bucket:
    """So many calls in a window that opens with the first of them."""

    limit: int
    seconds: float
    remaining: int = 0
    resets_at: float = 0.0

    def take(self, now):
        if now >= self.resets_at:
            self.remaining, self.resets_at = self.limit, now + self.seconds
        if not self.remaining:
            return False
        self.remaining -= 1
        return True


@dataclass
class Fault:
    kind: str | int
    """`throttle`, `error`, `lose_reply`, or one of Discord's error codes."""
    on: str
    chat: Chat | None
    times: int
    seconds: float


class Traffic:
    """Limits follow the clock, but a bot sleeps in real time, so it is told real seconds."""

    def __init__(self, clock):
        self.clock = clock
        self.faults = []
        self._overall = Bucket(*OVERALL)
        self._routes = {}
        self._throttled_until = {}

    def count(self):
        """Charge a request made with the bot's token."""
        if not self._overall.take(self.clock.now()):
            wait = self._real_seconds_until(self._overall.resets_at)
            raise Throttled(wait, "broke the global flood limit", everywhere=True)

    def count_in(self, chat, verb, headers):
        """Charge a request to its channel, and describe what is left in `headers`."""
        bucket = self._routes.setdefault((chat, verb), Bucket(*PER_ROUTE))
        allowed = bucket.take(self.clock.now())
        wait = self._real_seconds_until(bucket.resets_at)
        headers |= {
            "X-RateLimit-Bucket": verb,
            "X-RateLimit-Limit": str(bucket.limit),
            "X-RateLimit-Remaining": str(bucket.remaining),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": str(round_up(wait)),
        }
        if not allowed:
            raise Throttled(wait, f"broke the flood limit of channel {chat.id}")

    def spoil(self, on, chat=None):
        """Raise the fault that is due, if any. Returns whether to lose the reply instead."""
        until = self._throttled_until.get((on, chat), 0)
        if self.clock.now() < until:
            raise Throttled(self._real_seconds_until(until))
        fault = next((f for f in self.faults if f.on == on and f.chat in (None, chat)), None)
        if fault is None:
            return False
        fault.times -= 1
        if fault.times <= 0:
            self.faults.remove(fault)
        match fault.kind:
            case "lose_reply":
                return True
            case "error":
                raise Refusal(status=502)
            case "throttle":
                until = self._throttled_until[on, chat] = self.clock.now() + fault.seconds
                raise Throttled(self._real_seconds_until(until))
            case code:
                raise Refusal(code)

    def _real_seconds_until(self, moment):
        return max(moment - self.clock.now(), 0) / getattr(self.clock, "speed", 1)
