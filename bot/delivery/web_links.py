"""The button that leads from a panel or a board to the web table."""

from dataclasses import replace

from bot.languages import Language
from bot.platform.messenger import Capabilities
from bot.platform.screen import MAX_ROWS, Button, Screen
from bot.screens.panel_controls import MAX_ACROSS
from bot.screens.taps import Tap, Verb
from bot.tables import web_tokens
from bot.tables.participants import Chat, Person
from bot.tables.seat import Menu
from bot.tables.table import Table


def with_web_link(
    screen: Screen, table: Table, who: Chat | Person, url: str, able: Capabilities, now: float
) -> Screen:
    """`url` is empty where there is no web table."""
    if not (url and table.web_secret) or table.ending:
        return screen
    page = url.rstrip("/") + "/"
    if isinstance(who, Chat):
        if table.match is None:
            return screen
        link = f"{page}#{web_tokens.spectator_link(table, who.id)}"
        say = Language.of(who.language)
        return _with_button(screen, table, Button(say("Watch live"), "", url=link))
    say = Language.of(who.tag)
    if able.mini_apps:
        link = f"{page}telegram?table={table.id}"
    else:
        link = f"{page}#{web_tokens.personal_link(table, who.id, now)}"
    button = Button(say("Open table"), "", url=link, mini_app=able.mini_apps)
    return _with_button(screen, table, button)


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
