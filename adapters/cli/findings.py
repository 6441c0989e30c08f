"""A line of `chudadi doctor`."""

from typing import NamedTuple


class Finding(NamedTuple):
    sound: bool
    text: str
    is_note: bool = False
    """Worth a look, though it may be meant."""

    def __str__(self) -> str:
        label = "note" if self.is_note else "ok" if self.sound else "FAULT"
        return f"{label:<6}{self.text}"
