"""What a table says about its guests."""

from dataclasses import replace

from bot.languages import Language
from bot.platform.screen import MAX_ROWS, Row, Screen, Style
from bot.screens import membership
from bot.screens.names import shown
from bot.screens.notices import notice
from bot.screens.taps import Tap, Verb
from bot.tables.participants import Person
from bot.tables.table import Table

replaced = notice("The old invitation no longer works. Those who have a seat keep it.")


def notes(table: Table, say: Language, *, uncounted: bool) -> list[str]:
    """For everyone at the table."""
    lines = []
    if uncounted:
        lines.append(say("👤 A guest is playing, so this match counts in no standings or ratings."))
    for seat in table.members.values():
        if seat.person and seat.replaces and table.deals_over <= seat.joined_after + 1:
            name = shown(seat.person.name)
            lines.append(
                say("📱 {name}'s seat goes to a new phone at the next deal.", name=name)
                if seat in table.newcomers
                else say("📱 The host has handed {name}'s seat to a new phone.", name=name)
            )
    return lines


def question(table: Table, say: Language) -> tuple[str, Row] | None:
    """For whoever runs it, about the first who is knocking."""
    asking = next(iter(table.knocking.values()), None)
    if asking is None or asking.person is None:
        return None
    name, value = shown(asking.person.name), str(asking.person.id)
    if asking.replaces:
        text = say("🚪 A new phone asks for {name}'s seat. Is it theirs?", name=name)
        yes = say("Hand it over")
    else:
        text = say(
            "🚪 {name} asks to join from a browser. A match with a guest counts in no standings "
            "or ratings.",
            name=name,
        )
        yes = say("Let them in")
    return text, (
        Tap(Verb.ADMIT, table.id, value).button(yes, Style.PRIMARY),
        Tap(Verb.REFUSE, table.id, value).button(say("Refuse")),
    )


def with_guests(
    screen: Screen, table: Table, say: Language, *, asks: bool, uncounted: bool
) -> Screen:
    """A panel that is full of plays has the question's buttons once the turn is over.

    A full lobby gives up its last row for them, until the question is answered.
    """
    lines, rows = notes(table, say, uncounted=uncounted), screen.rows
    if asks and (asked := question(table, say)):
        lines.append(asked[0])
        if len(rows) < MAX_ROWS or not table.started:
            rows = (asked[1], *rows)[:MAX_ROWS]
    return replace(screen, text="\n".join([screen.text, *lines]), rows=rows) if lines else screen


def forget_guest(guest: Person, say: Language) -> Screen:
    text = say(
        "This erases your name and takes you from the table. The others' results show “Former "
        "player” in your seat. It cannot be undone."
    )
    return replace(membership.forget_me(guest.user_id, say), text=text)
