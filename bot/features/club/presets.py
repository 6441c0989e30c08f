"""The preset that some figures are for, since no figure adds up two."""

from typing import NamedTuple

from bot.game.presets import DEFAULT_PRESET, PRESETS


class Presets(NamedTuple):
    shown: str
    played: tuple[str, ...]
    """Those that have anything to show, in the lobby's order."""

    @classmethod
    def of(cls, asked: str | None, latest_first: list[str]) -> "Presets":
        """The one asked for, or else the last played."""
        shown = asked or next(iter(latest_first), DEFAULT_PRESET)
        return cls(shown, tuple(preset for preset in PRESETS if preset in latest_first))

    @property
    def has_others(self) -> bool:
        return any(preset != self.shown for preset in self.played)
