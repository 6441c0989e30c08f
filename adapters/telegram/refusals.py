"""Tell the host what Telegram refuses, without flooding the log."""

import logging
import math

from adapters.telegram.failures import NothingToDo, by_phrase, opening_words
from bot.bounded_dict import BoundedDict
from bot.clock import Clock

log = logging.getLogger(__name__)

LOG_INTERVAL = 3600.0


class RefusalLog:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._logged_at: BoundedDict[tuple[str, str], float] = BoundedDict(256)

    def note(self, method: str, status: int, description: str) -> None:
        """Log a method's refusal by its opening words, at most once an hour."""
        if isinstance(by_phrase(description), NothingToDo):
            return
        now, phrase = self._clock.now(), opening_words(description)
        if now - self._logged_at.get((method, phrase), -math.inf) >= LOG_INTERVAL:
            self._logged_at[method, phrase] = now
            log.warning("Telegram refused %s with %d: %s", method, status, phrase)
