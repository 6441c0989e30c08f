"""A line of `chudadi doctor`."""

from typing import NamedTuple


class Finding(NamedTuple):
    sound: bool
    text: str

    def __str__(self) -> str:
        return f"{'ok' if self.sound else 'FAULT':<6}{self.text}"
