"""What a table is called on its panels, and in a list of someone's tables."""

from datetime import UTC, datetime

from babel.dates import format_skeleton

from bot.languages import Language
from bot.screens.formatting import DOT
from bot.screens.names import names
from bot.tables.table import Purpose
from bot.tables.views import TableView


def table_name(view: TableView, say: Language) -> str:
    """Its chat's title or, for someone who is not told that, whose table it is."""
    if view.purpose is Purpose.RETRY:
        return say("Trying again")
    if view.purpose is Purpose.DAILY:
        return daily_name(view.opened_at, say)
    if view.practice:
        return say("Practice")
    if view.round:
        if view.round.final:
            return "🏆 " + say("The final")
        return say("🏆 Round {number}, table {nth}", number=view.round.number, nth=view.round.table)
    if view.title or not view.players:
        return view.title
    # The first seat never changes hands, as the host's role may.
    return say("{name}'s table", name=names(view.players, say)[0])


def daily_name(moment: float, say: Language) -> str:
    """With its date, since one begun before midnight may stand beside the next."""
    date = format_skeleton("MMMd", datetime.fromtimestamp(moment, UTC), locale=say.value)
    return say("📅 Daily deal") + DOT + date
