"""A long list, a screenful at a time."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Page(NamedTuple):
    number: int
    """Counting from 0."""
    size: int
    total: int

    @classmethod
    def nearest(cls, number: int, size: int, total: int) -> "Page":
        """That page, or the last if the list no longer reaches it."""
        return cls(max(0, min(number, (total - 1) // size)), size, total)

    @property
    def start(self) -> int:
        return self.number * self.size

    @property
    def is_last(self) -> bool:
        return self.start + self.size >= self.total

    def of(self, items: Sequence[T]) -> Sequence[T]:
        return items[self.start : self.start + self.size]
