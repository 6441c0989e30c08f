"""The buttons that turn a long list's pages."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from bot.platform.screen import Row
from bot.screens.taps import Tap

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


def page_buttons(
    page: Page, tap_for: Callable[[int], Tap], back: str, forward: str
) -> tuple[Row, ...]:
    """One row, or none if the page is the whole list."""
    row: Row = ()
    if page.number:
        row += (tap_for(page.number - 1).button(f"◀ {back}"),)
    if not page.is_last:
        row += (tap_for(page.number + 1).button(f"{forward} ▶"),)
    return (row,) if row else ()
