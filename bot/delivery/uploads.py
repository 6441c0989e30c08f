"""Which chats go on in text for a while, because uploads to them get no answer."""

from dataclasses import replace

from bot.bounded_dict import BoundedDict
from bot.clock import Clock
from bot.platform.messenger import Address
from bot.platform.screen import Screen

ATTEMPTS = 2
"""One failure is too common to give up a picture for."""
PAUSES = (60, 300, 1800)
"""Seconds without uploads after each failure from then on, since a try holds up its chat."""


class Uploads:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._failures: BoundedDict[str, tuple[int, float]] = BoundedDict(10_000)
        """For each channel, how many have failed in a row, and when the last one did."""

    def paused(self, address: Address) -> bool:
        count, at = self._failures.get(address.channel_id, (0, 0))
        pauses = PAUSES[: max(0, count - ATTEMPTS + 1)]
        return bool(pauses) and self._clock.now() < at + pauses[-1]

    def fitted(self, address: Address, screen: Screen) -> Screen:
        """The screen, less a picture that is not worth trying there now."""
        return replace(screen, picture=None) if self.paused(address) else screen

    def failed(self, address: Address) -> None:
        count, _ = self._failures.get(address.channel_id, (0, 0))
        self._failures[address.channel_id] = count + 1, self._clock.now()

    def acquit(self, address: Address) -> None:
        """One has arrived, or text has failed as well."""
        self._failures.pop(address.channel_id, None)
