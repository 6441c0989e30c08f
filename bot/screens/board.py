"""The board: all that the channel sees of a table."""

from dataclasses import replace
from functools import lru_cache

from bot.game import PublicView, Score
from bot.game.presets import DEFAULT_PRESET
from bot.languages import Language, phrase
from bot.platform.moments import moment
from bot.platform.screen import Row, Screen, Style
from bot.screens import formatting, move_log
from bot.screens.closing import with_warning
from bot.screens.endings import ending
from bot.screens.lobby import lobby
from bot.screens.names import MARKS, names, pictured
from bot.screens.pictures.board import board_picture
from bot.screens.remarks import remark_lines
from bot.screens.taps import Tap, Verb
from bot.screens.waiting import queue_lines
from bot.tables.contest import Pause
from bot.tables.mode import Ability
from bot.tables.options import Options
from bot.tables.queueing import MAX_QUEUE
from bot.tables.seat import Control
from bot.tables.views import TableView

_AUTOPILOT_LABELS = {
    Control.AUTOPILOT: phrase("🤖 autopilot"),
    Control.AWAY: phrase("🤖 away"),
    Control.LEFT: phrase("🤖 left"),
}

PAUSES = {
    Pause.BREAK: phrase("⏸ Paused for a break. Any player can resume."),
    Pause.UNATTENDED: phrase("⏸ Paused, because nobody is playing."),
    Pause.SET_ASIDE: phrase("⏸ Set aside while you play at another table."),
    Pause.ORGANISER: phrase("⏸ The organiser has paused the tournament."),
    Pause.NO_BOARD: phrase(
        "⏸ Paused, because I may no longer post in the table's chat. An admin can allow it "
        "again, or you can resume and play on from here."
    ),
}


def board(view: TableView, say: Language, call: str | None = None) -> Screen:
    """`call` is the platform id of the player on turn, if they can only be reached here."""
    if view.ending:
        return ending(view, say)
    screen = _match_board(view, view.deal, say, call) if view.deal else lobby(view, say)
    if view.closes_at is None:
        return screen
    # It buzzes, since some of the players may have no DM.
    return replace(with_warning(screen, view, say, forfeits=False), alert=True)


def _match_board(view: TableView, deal: PublicView, say: Language, call: str | None) -> Screen:
    rules, who = view.options.rules, names(view.players, say)
    title = formatting.deal_title(view.turn.deal, rules, say)
    if rules.cap:
        title += formatting.DOT + formatting.cap_title(rules, say)
    if game := game_name(view.options, say):
        title += formatting.DOT + game

    totals = view.totals
    lines = [_seat_line(view, deal, totals, seat, name, say) for seat, name in enumerate(who)]
    lines += move_log.lines(deal, move_log.last_play_of(deal), who, say)
    if not deal.moves:
        lines.append(opening_line(deal, who, say))
    lines += [*deadline_lines(view, who, say), *status_lines(view, say)]
    if view.newcomers:
        joining = formatting.comma_list(names(view.newcomers, say), say)
        lines.append(say("Joining at the next deal: {names}", names=joining))
    lines += [*queue_lines(view, say), *remark_lines(view, who, say)]

    mentions = []
    if call and view.on_turn is not None:
        mentions.append((call, who[view.on_turn]))
        lines.insert(
            0, say("Your turn, but I cannot send you a DM. Tap My hand, and unblock me if asked.")
        )
    return Screen(
        "\n".join(lines),
        title,
        rows=_buttons(view, say),
        picture=board_picture(deal, totals if view.scores else None, pictured(who, say), say),
        mentions=tuple(mentions),
        alert=bool(mentions),
    )


@lru_cache(maxsize=256)
def game_name(options: Options, say: Language) -> str:
    """The preset that is being played. The bot's own game goes without saying."""
    return "" if options.preset == DEFAULT_PRESET else options.name(say)


def _seat_line(
    view: TableView, deal: PublicView, totals: Score, seat: int, name: str, say: Language
) -> str:
    count = deal.counts[seat]
    parts = [
        f"{MARKS[seat]} {name}" + (" ◀" if seat == view.on_turn else ""),
        say("last card!") if count == 1 else say.plural("{n} card", "{n} cards", count),
    ]
    if view.scores:
        parts.append(formatting.seat_totals(view.options.rules, totals, seat, say))
    return formatting.DOT.join([*parts, *seat_notes(view, deal, seat, say)])


def seat_notes(view: TableView, deal: PublicView, seat: int, say: Language) -> list[str]:
    notes = [say("🔒 passed")] if deal.locked_out(seat) else []
    autopilot = _AUTOPILOT_LABELS.get(view.players[seat].control)
    return [*notes, say(autopilot)] if autopilot else notes


def opening_line(deal: PublicView, who: list[str], say: Language) -> str:
    if card := deal.opening_card:
        return say("{name} opens with {card}.", name=who[deal.leader], card=formatting.card(card))
    if deal.opens_with_4d:
        return say("{name} has the lowest card dealt, and opens.", name=who[deal.leader])
    return say("{name} won the last deal, and leads.", name=who[deal.leader])


def deadline_lines(view: TableView, who: list[str], say: Language) -> list[str]:
    if view.deadline is None or view.on_turn is None:
        return []
    return [
        say("⏱ {name}'s turn, until {when}", name=who[view.on_turn], when=moment(view.deadline))
    ]


def status_lines(view: TableView, say: Language) -> list[str]:
    """Why nobody is moving, and any vote in progress."""
    lines = []
    if view.pause:
        lines.append(say(PAUSES[view.pause]))
    elif view.mode.wrapping_up:
        lines.append(say("⌛ The round's time is up, so computers are finishing this deal."))
    elif view.awaits_next_deal:
        lines.append(say("Take your time over the result. The next deal waits for you."))
    elif view.on_turn is None:
        lines.append(say("The next deal follows in a moment."))
    if view.chat_lost:
        lines.append(
            say("Your chat no longer shows this match. It goes on here, and still counts.")
        )
    cast, needed = view.end_votes
    if cast:
        lines.append(
            say("Votes to end the match: {cast} of {needed} (/end)", cast=cast, needed=needed)
        )
    return lines


def _buttons(view: TableView, say: Language) -> tuple[Row, ...]:
    always = (
        Tap(Verb.HAND, view.id).button(say("My hand"), Style.PRIMARY, opens_dm=True),
        Tap(Verb.SCORES, view.id).button(say("Scores")),
        Tap(Verb.RULES, view.id).button(say("Rules")),
    )
    extra: Row = ()
    if view.pause and view.mode.allows(Ability.RESUME):
        extra += (Tap(Verb.PAUSE, view.id, "off").button(say("Resume"), Style.CHOSEN),)
    if view.spare_seats:
        extra += (Tap(Verb.JOIN, view.id).button(say("Join")),)
    elif view.mode.allows(Ability.MANAGE) and (
        view.queue is None or len(view.queue.players) < MAX_QUEUE
    ):
        extra += (Tap(Verb.JOIN, view.id).button(say("Join the queue")),)
    return (always, extra) if extra else (always,)
