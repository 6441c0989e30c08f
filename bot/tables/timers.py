"""What a table does next by itself, and when. It all follows from the table's state."""

import zlib
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from bot.tables import turns
from bot.tables.table import Control, Pause, Table, Turn

MINUTE, HOUR, DAY = 60, 3600, 86400

GRACE = 60
"""How long a turn's clock waits for its prompt to be delivered."""
UNREACHED = 2 * MINUTE
"""With no clock, how long a table waits for a player whom no prompt can reach."""


@dataclass(frozen=True, slots=True)
class Pace:
    """Pauses, in seconds, that let people follow the game."""

    computer: float = 1.5
    next_deal: float = 8.0


class Event(Enum):
    COMPUTER_MOVE = auto()
    ONLY_MOVE = auto()
    WARNING = auto()
    TIMEOUT = auto()
    NEXT_DEAL = auto()
    EXPIRY = auto()


class Due(NamedTuple):
    at: float
    event: Event


def next_due(table: Table, pace: Pace) -> Due | None:
    if table.ending:
        return None
    expiry = Due(table.since + _patience(table), Event.EXPIRY)
    if table.match is None or table.pause:
        return expiry
    if table.on_turn is None:
        return Due(table.since + pace.next_deal, Event.NEXT_DEAL)
    if table.seats[table.on_turn].control is not Control.PLAYER:
        return Due(table.since + pace.computer, Event.COMPUTER_MOVE)
    if plays_itself(table):
        # Between 3 and 7 seconds, like a person, so that the wait tells the others nothing.
        spread = zlib.crc32(repr(table.since).encode()) / 2**32
        return Due(table.since + 3 + 4 * spread, Event.ONLY_MOVE)
    clock = table.options.clock
    if clock is None:
        unreached = table.prompted_at is None and not table.practice
        return Due(table.since + UNREACHED, Event.TIMEOUT) if unreached else expiry
    deadline = (table.prompted_at or table.since + GRACE) + clock
    if table.warned:
        return Due(deadline, Event.TIMEOUT)
    return Due(deadline - warning_seconds(clock), Event.WARNING)


def warning_seconds(clock: int) -> int:
    return min(clock // 3, 20)


def _patience(table: Table) -> float:
    """How long a table may lie idle."""
    if table.practice:
        return 30 * DAY
    if table.match is None:
        return 30 * MINUTE
    return HOUR if table.pause is Pause.UNATTENDED else DAY


def plays_itself(table: Table) -> bool:
    """Whether the player on turn has one legal move and has asked for it to be played."""
    if table.match is None or table.on_turn is None or not table.match.rules.must_beat:
        return False
    person = table.seats[table.on_turn].person
    asked = person is not None and person.settings.play_only_move
    return asked and len(table.match.deal.on_turn().legal()) == 1


def seconds_left(table: Table, now: float) -> int | None:
    """On the turn clock, to the nearest five."""
    clock = table.options.clock
    if clock is None or table.on_turn is None:
        return None
    left = clock if table.prompted_at is None else table.prompted_at + clock - now
    return max(5, 5 * round(left / 5))


def prompted(table: Table, now: float, turn: Turn) -> Table:
    """Start the clock: the player has been shown their turn."""
    if table.turn != turn or table.on_turn is None or table.prompted_at is not None:
        return table
    return replace(table, prompted_at=now, warned=False)


def warn(table: Table, now: float) -> Table:
    seat = table.require_match().deal.on_turn().seat
    return turns.call(replace(table, warned=True), seat, now)
