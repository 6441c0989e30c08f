"""The warning on each message of a table that is about to close."""

from dataclasses import replace

from bot.languages import Language
from bot.platform.moments import moment
from bot.platform.screen import MAX_ROWS, Screen, Style
from bot.screens.panel_controls import MAX_ACROSS
from bot.screens.taps import Tap, Verb
from bot.tables.views import TableView


def warning(view: TableView, say: Language, *, forfeits: bool) -> str:
    """Empty if there is none. `forfeits` is for the player who has kept a rated match waiting."""
    if view.closes_at is None:
        return ""
    when = moment(view.closes_at)
    if forfeits:
        return say("⏰ Play by {when}, or this table closes and you are rated last.", when=when)
    return say("⏰ This table is idle. Unless it is kept, it closes: {when}", when=when)


def with_warning(screen: Screen, view: TableView, say: Language, *, forfeits: bool) -> Screen:
    if not (text := warning(view, say, forfeits=forfeits)):
        return screen
    rows = screen.rows
    if not forfeits:
        keep = Tap(Verb.KEEP, view.id).button(say("Keep the table"), Style.CHOSEN)
        if len(rows) < MAX_ROWS:
            rows = (*rows, (keep,))
        else:
            rows = (*rows[:-1], (*rows[-1][: MAX_ACROSS - 1], keep))
    # It comes first, where a notification shows it.
    return replace(screen, news=(text, *screen.news), rows=rows, passive=False)
