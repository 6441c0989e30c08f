"""When a message was written, from its date and what Telegram's replies show of its clock."""

from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import lru_cache

from telegram import Message

from adapters.timestamps import Timestamps
from bot.clock import Clock

AGREEMENT_SECONDS = 1.0


class Dates:
    """Each `asked_at` is when we made the request, by `clock`.

    The `Date` header serves before any message has been sent. But in front of a self-hosted
    server it may come from another clock, so it is ignored while our messages contradict it.
    """

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self._timestamps = Timestamps(clock, resolution=1.0)
        self._last_header = 0.0
        self._trusts_header = True

    def note_header(self, date: str, asked_at: float) -> None:
        with suppress(ValueError, OverflowError):
            self._last_header = _parse_header(date)
            if self._trusts_header:
                self._timestamps.calibrate(self._last_header, asked_at)

    def note_sent(self, stamp: float, asked_at: float) -> None:
        self._trusts_header = abs(self._last_header - stamp) <= AGREEMENT_SECONDS
        self._timestamps.calibrate(stamp, asked_at)

    def sent_at(self, message: Message) -> float:
        return self._timestamps.latest(message.date.timestamp())


@lru_cache(maxsize=1)
def _parse_header(date: str) -> float:
    return parsedate_to_datetime(date).timestamp()
