"""The lobby: who has sat down, and every option as a button."""

from bot.languages import Language
from bot.platform.screen import Button, Row, Screen, Style
from bot.screens import terms
from bot.screens.names import MARKS, names
from bot.screens.taps import Tap, Verb
from bot.tables.options import CHOICES, spell
from bot.tables.views import TableView

_DEALS_ON_OFFER = (None, 1, 3, 5, 10, 20)
_DEALS_WITHOUT_CAP = 10
_ROWS = (
    ("players", "cap", "deals"),
    ("first_lead", "scoring"),
    ("must_beat", "last_card_rule", "clock"),
    ("cap_on", "level", "hints"),
)
_FIXED_IN_PRACTICE = ("clock", "hints")


def lobby(view: TableView, say: Language) -> Screen:
    rules = view.options.rules
    lines = [*_seats(view, say), "", say("Not quite Big Two:")]
    lines.append(say("• 3 is the highest card, and 4 the lowest."))
    lines.append(say("• ♦️4 opens."))
    if rules.must_beat:
        lines.append(say("• Whoever can beat a play must."))
    else:
        lines.append(say("• House rule here: you may pass even when you could beat."))
    if rules.cap and rules.cap_on == "net":
        lines.append(say("With the cap on winnings, a match can run past 100 deals."))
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
        title, actions = (
            say("Practice table"),
            (deal, Tap(Verb.RULES, view.id).button(say("Rules"))),
        )
    else:
        lines.append(
            say("The host taps an option to change it. Deal gives empty seats to computers.")
        )
        join = Tap(Verb.JOIN, view.id).button(say("Join"), Style.PRIMARY)
        title = say("Chu Da Di: take a seat")
        actions = (join, Tap(Verb.LEAVE, view.id).button(say("Leave")), deal)
    rows = (actions, *(tuple(_option_buttons(view, row, say)) for row in _ROWS))
    return Screen("\n".join(lines), title, rows=rows, alert=True)


def _seats(view: TableView, say: Language) -> list[str]:
    lines = []
    for mark, name, player in zip(MARKS, names(view.players, say), view.players, strict=False):
        notes = [say("host")] if player.host and not view.practice else []
        if player.dm_closed:
            notes.append(say("⚠️ I cannot send them a DM"))
        lines.append(terms.DOT.join([f"{mark} {name}", *notes]))
    empty = say("Computer") if view.practice else say("(empty)")
    return lines + [f"{mark} {empty}" for mark in MARKS[len(lines) : view.options.rules.players]]


def _option_buttons(view: TableView, row: tuple[str, ...], say: Language) -> list[Button]:
    labels, values = terms.option_labels(view.options, say), view.options.values()
    buttons = []
    for option in row:
        if (view.practice and option in _FIXED_IN_PRACTICE) or (
            option == "cap_on" and not values["cap"]
        ):
            continue
        # The button carries the next value itself, so that a double tap steps only once.
        cycle = _DEALS_ON_OFFER if option == "deals" else CHOICES[option]
        place = cycle.index(values[option]) if values[option] in cycle else -1
        following = cycle[(place + 1) % len(cycle)]
        value = f"{option}-{spell(following)}"
        if option == "cap" and following is None and values["deals"] is None:
            value += f"-deals-{_DEALS_WITHOUT_CAP}"
        buttons.append(Tap(Verb.OPTION, view.id, value).button(labels[option]))
    return buttons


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
