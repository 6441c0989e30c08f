"""The step that each of a table's timers takes."""

from dataclasses import replace

from bot.game import Move
from bot.service import dealing
from bot.tables import moderation, turns
from bot.tables.table import Table
from bot.tables.timers import Timer

MOVES = (Timer.COMPUTER_MOVE, Timer.ONLY_MOVE, Timer.TIMEOUT)
"""The timers for which the computer must first choose a move."""


def run_timer(table: Table, now: float, timer: Timer, move: Move, *, after_outage: bool) -> Table:
    """Do what is due. `move` is the computer's choice, for the timers that make one."""
    match timer:
        case Timer.EXPIRY:
            return moderation.expire(table, now, after_outage=after_outage)
        case Timer.NEXT_DEAL:
            return dealing.next_deal(table, now)
        case Timer.WARNING:
            return turns.notify_player_on_turn(replace(table, warned=True), now)
        case Timer.TIMEOUT:
            return turns.time_out(table, move, now)
        case Timer.PASS:
            return turns.apply_move(table, None, now)
        case Timer.COMPUTER_MOVE | Timer.ONLY_MOVE:
            return turns.apply_move(table, move, now)
