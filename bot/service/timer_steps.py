"""The step that each of a table's timers takes."""

from dataclasses import replace

from bot.game import Move
from bot.service import dealing
from bot.tables import closing, moderation, presence, turns
from bot.tables.durations import MINUTE
from bot.tables.seat import Control
from bot.tables.table import Table
from bot.tables.timers import Timer

MOVES = (Timer.COMPUTER_MOVE, Timer.ONLY_MOVE, Timer.TIMEOUT)
"""The timers for which the computer must first choose a move."""
LONG_OUTAGE = 20
"""Seconds of outage after which the player on turn is called again."""
VERY_LONG_OUTAGE = 10 * MINUTE
"""The same for a slow game."""


def run_timer(table: Table, now: float, timer: Timer, move: Move, *, after_outage: bool) -> Table:
    """Do what is due. `move` is the computer's choice, for the timers that make one."""
    if timer in (*MOVES, Timer.PASS):
        view = table.require_match().deal.on_turn()
        if table.seats[view.seat].control is not Control.COMPUTER:
            table = replace(table, moved_for=(*table.moved_for, len(view.public.moves)))
    match timer:
        case Timer.WEB_LAPSE:
            return presence.return_to_chat(table, now)
        case Timer.CLOSING_WARNING:
            return closing.warn(table, now)
        case Timer.EXPIRY:
            return moderation.expire(table, now, after_outage=after_outage)
        case Timer.NEXT_DEAL:
            return dealing.next_deal(table, now)
        case Timer.WARNING:
            return presence.warn(table, now)
        case Timer.TIMEOUT:
            return turns.time_out(table, move, now)
        case Timer.PASS:
            return turns.apply_move(table, None, now)
        case Timer.COMPUTER_MOVE | Timer.ONLY_MOVE:
            return turns.apply_move(table, move, now)


def recall(table: Table, now: float, before: Table) -> Table:
    """If an outage has put off what was due `before`, call those who may have tried meanwhile."""
    if table.closes_at:
        return closing.warn_again(table, before)
    long_outage = VERY_LONG_OUTAGE if table.options.slow else LONG_OUTAGE
    interrupted = table.turn == before.turn and table.since - before.since > long_outage
    return turns.notify_player_on_turn(table, now) if interrupted else table
