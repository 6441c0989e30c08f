"""The button that leads from a panel, a board or a round's end to the web table."""

import contextlib
from dataclasses import replace

from adapters.web import tokens
from adapters.web.tokens import Grant
from bot.chat.core import Feature
from bot.delivery.displays import Showing
from bot.features.tournament.tournament import PostKind, Tournament
from bot.languages import Language
from bot.platform.messenger import Capabilities
from bot.platform.screen import MAX_ROWS, Button, Screen
from bot.screens.panel_controls import MAX_ACROSS
from bot.screens.taps import Tap, Verb
from bot.tables.participants import Person
from bot.tables.problems import BrokenTable, NewerTable
from bot.tables.seat import Menu
from bot.tables.table import Table


class WebLinks(Feature):
    """Whoever has a public address for the page adds this to the app's features."""

    def __init__(self, url: str) -> None:
        self.url = url

    async def live_screen(self, showing: Showing, screen: Screen) -> Screen:
        gate, table, who, say, able = showing
        if not (able and isinstance(table, Table) and table.link_secret) or table.ending:
            return screen
        if isinstance(who, Person):
            button = _open_table(table, who, self.url, able, gate.clock.now())
            return _with_button(screen, table, button)
        if table.match is None:
            return screen
        link = f"{self.url.rstrip('/')}/#{tokens.spectator_link(table, who.id)}"
        return _with_button(screen, table, Button(say("Watch live"), "", url=link))

    async def result_screen(self, showing: Showing, number: int, screen: Screen) -> Screen:
        """Between rounds an entrant has no panel. Their last table's page waits for the next."""
        gate, tournament, who, _, able = showing
        if not (able and isinstance(tournament, Tournament) and isinstance(who, Person)):
            return screen
        table_id = last_table_of(tournament, who.id)
        if table_id and tournament.posts[number - 1][0] is PostKind.ROUND:
            with contextlib.suppress(BrokenTable, NewerTable):
                table = await gate.get(table_id)
                never_left = table.times_left(who.id) >= tournament.times_left(who.id)
                if table.link_secret and who.id in table.people and never_left:
                    button = _open_table(table, who, self.url, able, gate.clock.now())
                    return replace(screen, rows=(*screen.rows, (button,)))
        return screen


def last_table_of(tournament: Tournament, person_id: int) -> int | None:
    """The id of the latest at which they were seated, whether or not it has ended."""
    number = tournament.number_of(person_id)
    tables = (table for each in reversed(tournament.rounds) for table in each.tables)
    return next((table.table_id for table in tables if number in table.entrants), None)


def _open_table(table: Table, who: Person, url: str, able: Capabilities, now: float) -> Button:
    page = url.rstrip("/")
    if able.mini_apps:
        # Telegram may repeat an earlier launch's data, so the key shows that this one is recent.
        key = tokens.personal_link(table, who.id, now, Grant.MINI_APP)
        link = f"{page}/telegram?key={key}&table={table.id}"
    else:
        link = f"{page}/#{tokens.personal_link(table, who.id, now)}"
    return Button(Language.of(who.tag)("Open table"), "", url=link, mini_app=able.mini_apps)


def _with_button(screen: Screen, table: Table, button: Button) -> Screen:
    rows = screen.rows
    if len(rows) < MAX_ROWS:
        return replace(screen, rows=(*rows, (button,)))
    last = rows[-1]
    if len(last) == MAX_ACROSS:
        if table.closes_at:
            return screen  # The button that keeps the table has that place.
        # The controls that give way are on the page of them all.
        others = Tap(Verb.MENU, table.id, Menu.CONTROLS, table.turn).button("⋯")
        last = (*last[: MAX_ACROSS - 2], others)
    return replace(screen, rows=(*rows[:-1], (*last, button)))
