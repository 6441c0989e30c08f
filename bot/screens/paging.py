"""The buttons that turn a long list's pages."""

from collections.abc import Callable

from bot.club.pages import Page
from bot.platform.screen import Row
from bot.screens.taps import Tap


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
