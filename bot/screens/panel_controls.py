"""A panel's buttons that make no move, and fitting them below those that do."""

from bot.languages import Language
from bot.platform.screen import MAX_ROWS, Button, Row, in_rows
from bot.screens import remarks
from bot.screens.taps import Tap, Verb
from bot.tables.mode import Ability
from bot.tables.seat import Menu
from bot.tables.views import PanelView

MAX_ACROSS = 5
COMFORTABLY_ACROSS = 3
"""More words than this in a row are cut short on a phone."""


def controls(view: PanelView, say: Language) -> Row:
    """The most wanted first."""
    row = [button(view, Verb.MENU, Menu.PICK, say("Pick cards"))]
    if Ability.HINT in view.may:
        row.append(button(view, Verb.HINT, "", say("Hint")))
    if view.undoes is not None:
        row.append(button(view, Verb.UNDO, str(view.undoes), say("Undo")))
    if Ability.AUTOPILOT in view.may:
        row.append(button(view, Verb.AUTO, "on", say("Autopilot")))
    if Ability.COUNTER in view.may:
        value, label = ("off", "✓ ") if view.panel.counter else ("on", "")
        row.append(button(view, Verb.COUNTER, value, label + say("Counter")))
    return (*row, *phrases_button(view))


def phrases_button(view: PanelView) -> Row:
    """Only where there is someone to read them."""
    company = sum(player.name is not None for player in view.table.players) > 1
    return (button(view, Verb.MENU, Menu.PHRASES, "💬"),) if company else ()


def with_controls(
    view: PanelView, rows: tuple[Row, ...], extras: Row, say: Language
) -> tuple[Row, ...]:
    """Add the `extras` and the controls, as loosely as there is room for.

    The controls that fit nowhere are behind one last button.
    """
    wanted = controls(view, say)
    for layout in (
        (extras, *in_rows(wanted, COMFORTABLY_ACROSS)),
        (extras, _folded(view, wanted)),
    ):
        if len(fitted := (*rows, *filter(None, layout))) <= MAX_ROWS:
            return fitted
    return (*rows, _folded(view, extras + wanted))


def all_controls(view: PanelView, say: Language) -> tuple[Row, ...]:
    return (*in_rows(controls(view, say), 2), (back(view, say),))


def phrases(view: PanelView, say: Language) -> tuple[Row, ...]:
    words, emoji = (
        [button(view, Verb.SAY, which, remarks.wording(which, say)) for which in listed]
        for listed in (remarks.PHRASES, remarks.EMOJI)
    )
    muted = view.preferences.mute_phrases
    label = say("🔔 Unmute") if muted else say("🔕 Mute")
    mute = button(view, Verb.MUTE, "off" if muted else "on", label)
    return (*in_rows(words, 2), tuple(emoji), (mute, back(view, say)))


def back(view: PanelView, say: Language) -> Button:
    return button(view, Verb.MENU, Menu.PLAYS, say("Back"))


def _folded(view: PanelView, row: Row) -> Row:
    if len(row) <= MAX_ACROSS:
        return row
    return (*row[: MAX_ACROSS - 1], button(view, Verb.MENU, Menu.CONTROLS, "⋯"))


def button(view: PanelView, verb: Verb, value: str, label: str) -> Button:
    return Tap(verb, view.table.id, value, view.table.turn).button(label)
