"""The lobby: who has sat down, and every option as a button."""

from bot.languages import Language
from bot.platform.screen import Row, Screen, Style
from bot.screens import formatting
from bot.screens.names import MARKS, names
from bot.screens.taps import Tap, Verb
from bot.tables.views import TableView


def lobby(view: TableView, say: Language) -> Screen:
    lines = [*_seats(view, say), "", say("Not quite Big Two:")]
    lines.append(say("• 3 is the highest card, and 4 the lowest."))
    lines.append(say("• ♦️4 opens."))
    for _, spec, value in sorted(view.options.in_effect(), key=lambda each: each[1].lobby_row):
        if value in spec.lobby_notes:
            lines.append(say(spec.lobby_notes[value]))
    if view.chats > 1:
        lines.append(say("🔗 Shared table: names and plays are also shown in another chat."))
    if view.awaited:
        lines.append(
            say.plural(
                "Rematch: it starts when {n} more player is back.",
                "Rematch: it starts when {n} more players are back.",
                view.awaited,
            )
        )
    lines.append("")
    actions: Row
    deal = Tap(Verb.DEAL, view.id).button(say("Deal"), Style.CHOSEN)
    if view.practice:
        lines.append(say("Tap an option to change it, then Deal."))
        title = say("Practice table")
        actions = (deal, Tap(Verb.RULES, view.id).button(say("Rules")))
    else:
        lines.append(
            say("The host taps an option to change it. Deal gives empty seats to computers.")
        )
        join = Tap(Verb.JOIN, view.id).button(say("Join"), Style.PRIMARY)
        title = say("Chu Da Di: take a seat")
        actions = (join, Tap(Verb.LEAVE, view.id).button(say("Leave")), deal)
    return Screen("\n".join(lines), title, rows=(actions, *_option_rows(view, say)), alert=True)


def _seats(view: TableView, say: Language) -> list[str]:
    lines = []
    for mark, name, player in zip(MARKS, names(view.players, say), view.players, strict=False):
        notes = [say("host")] if player.host and not view.practice else []
        if player.dm_closed:
            notes.append(say("⚠️ I cannot send them a DM"))
        lines.append(formatting.DOT.join([f"{mark} {name}", *notes]))
    empty = say("Computer") if view.practice else say("(empty)")
    return lines + [f"{mark} {empty}" for mark in MARKS[len(lines) : view.options.rules.players]]


def _option_rows(view: TableView, say: Language) -> list[Row]:
    rows: dict[int, Row] = {}
    for option, spec, value in view.options.in_effect():
        if spec.lobby_row and not (view.practice and spec.fixed_in_practice):
            # The button carries the next value itself, so that a double tap steps only once.
            changes = view.options.next_choice(option).items()
            tap = Tap(Verb.OPTION, view.id, "-".join(f"{name}-{text}" for name, text in changes))
            button = tap.button(spec.label(value, say))
            rows[spec.lobby_row] = (*rows.get(spec.lobby_row, ()), button)
    return [rows[number] for number in sorted(rows)]


def waiting(view: TableView, say: Language, *, host: bool) -> Screen:
    """A player's panel before they have cards."""
    if view.deal:
        text = say("You take over a computer's seat at the next deal. Your hand will arrive here.")
    else:
        text = say(
            "You have a seat. When the host deals, your hand arrives here, and you can play the "
            "whole match from this chat."
        )
    row: Row = (
        Tap(Verb.HELP).button(say("How to play")),
        Tap(Verb.LEAVE, view.id).button(say("Leave")),
    )
    if host and not view.deal:
        row += (Tap(Verb.DEAL, view.id).button(say("Deal"), Style.CHOSEN),)
    return Screen(text, view.title or say("Chu Da Di"), rows=(row,))
