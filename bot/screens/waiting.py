"""Waiting for cards: the queue as everyone sees it, and the panel of someone not yet dealt in."""

from bot.languages import Language, phrase
from bot.platform.moments import moment
from bot.platform.screen import Row, Screen, Style
from bot.screens import formatting
from bot.screens.names import names, table_name
from bot.screens.taps import Tap, Verb
from bot.tables.views import PanelView, TableView

CHAT_GONE = phrase("⚠️ This table's chat is gone. You can still play here, outside its standings.")
CANNOT_POST = phrase(
    "⚠️ I cannot post in this table's chat. An admin can let me send messages there, and "
    "then /table shows it. Or /invite brings friends in by DM."
)


def queue_lines(view: TableView, say: Language) -> list[str]:
    if (queue := view.queue) is None:
        return []
    who, lines = names(queue.players, say), []
    if queue.offered:
        held_for = formatting.comma_list(who[: queue.offered], say)
        until = moment(queue.held_until)
        lines.append(say("🪑 Held for {names} until {when}", names=held_for, when=until))
    if rest := who[queue.offered :]:
        lines.append(say("⏳ Queue: {names}", names=formatting.comma_list(rest, say)))
    return lines


def rotation_lines(view: TableView, say: Language) -> list[str]:
    """Who comes in at the rematch, and who goes out."""
    if (queue := view.queue) is None:
        return []
    who, lines = names(queue.players, say), []
    entering, rest = who[: queue.entering], who[queue.entering :]
    if entering:
        lines.append(
            say("🪑 Coming in at the rematch: {names}", names=formatting.comma_list(entering, say))
        )
    if queue.loser is not None:
        loser = names(view.players, say)[queue.loser]
        lines.append(say("{name} came last, and goes to the back of the queue.", name=loser))
    if rest:
        lines.append(say("⏳ Queue: {names}", names=formatting.comma_list(rest, say)))
    return lines


def waiting(view: PanelView, say: Language) -> Screen:
    """The panel of someone who has no cards."""
    table = view.table
    row: Row = (
        Tap(Verb.HELP).button(say("How to play")),
        Tap(Verb.LEAVE, table.id).button(say("Leave")),
    )
    if table.queue and view.place_in_queue is not None:
        if view.place_in_queue < table.queue.offered:
            text = say(
                "🪑 A seat is ready for you. It is held until {when}, and then anyone may take it.",
                when=moment(table.queue.held_until),
            )
            row = (Tap(Verb.JOIN, table.id).button(say("Take my seat"), Style.PRIMARY), *row)
        else:
            text = say(
                "⏳ You are number {number} in the queue. The first in it takes the loser's seat "
                "at the rematch. I will tell you when yours is ready.",
                number=view.place_in_queue - table.queue.offered + 1,
            )
        if table.queue.players[view.place_in_queue].host and table.players and not table.deal:
            row += (Tap(Verb.DEAL, table.id).button(say("Deal"), Style.CHOSEN),)
    elif table.deal:
        text = say("You have a seat from the next deal. Your hand will arrive here.")
    else:
        text = say(
            "You have a seat. When the host deals, your hand arrives here, and you can play the "
            "whole match from this chat."
        )
        if view.seat is not None and table.players[view.seat].host:
            row += (Tap(Verb.DEAL, table.id).button(say("Deal"), Style.CHOSEN),)
            if not (table.options.tempo.watched or table.spare_seats):
                text = say("Every seat is taken, so tap Deal to begin.")
    if table.unseen and not (table.deal or table.chats):
        text += "\n" + say(CHAT_GONE)
    elif table.unseen and table.deal is None:
        text += "\n" + say(CANNOT_POST)
    return Screen(text, table_name(table, say) or table.options.name(say), rows=(row,))
