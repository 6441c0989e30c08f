"""What a table does next by itself, and when. It all follows from the table's state."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.tables import closing, passing, practice, presence
from bot.tables.durations import HOUR
from bot.tables.seat import Control
from bot.tables.table import Table


@dataclass(frozen=True, slots=True)
class Pace:
    """Pauses, in seconds, that let people follow the game."""

    computer: float = 1.5
    next_deal: float = 8.0


class Timer(Enum):
    COMPUTER_MOVE = auto()
    ONLY_MOVE = auto()
    PASS = auto()
    WARNING = auto()
    TIMEOUT = auto()
    NEXT_DEAL = auto()
    WEB_LAPSE = auto()
    CLOSING_WARNING = auto()
    EXPIRY = auto()


class Due(NamedTuple):
    at: float
    timer: Timer

    @property
    def idle(self) -> bool:
        """Whether nothing is going on at the table, and all that is due has to do with closing."""
        return self.timer in (Timer.CLOSING_WARNING, Timer.EXPIRY)


def next_due(table: Table, pace: Pace) -> Due | None:
    if table.ending:
        return None
    due, lapse = _game_due(table, pace), presence.next_lapse(table)
    return Due(lapse, Timer.WEB_LAPSE) if lapse and (due is None or lapse < due.at) else due


def _game_due(table: Table, pace: Pace) -> Due | None:
    if table.match is None or table.pause or practice.awaits_next_deal(table):
        return _closing_due(table)
    if table.on_turn is None:
        return Due(table.since + pace.next_deal, Timer.NEXT_DEAL)
    if table.seats[table.on_turn].control is not Control.PLAYER:
        # Out of time, the whole tournament is waiting for this deal.
        wait = pace.computer / 3 if table.out_of_time else pace.computer
        return Due(table.since + wait, Timer.COMPUTER_MOVE)
    if plays_itself(table):
        # Between 3 and 7 seconds, like a person, so that the wait tells the others nothing.
        return Due(table.since + 3 + 4 * passing.secret_fraction(table), Timer.ONLY_MOVE)
    if passing.passes_itself(table):
        # In practice there is nobody to keep it from.
        wait = pace.computer if table.practice else passing.seconds_before_passing(table)
        return Due(table.since + wait, Timer.PASS)
    if table.deadline is None:
        return _closing_due(table)
    if table.warned or table.options.clock is None:
        return Due(table.deadline, Timer.TIMEOUT)
    return Due(table.deadline - warning_seconds(table.options.clock), Timer.WARNING)


def warning_seconds(clock: int) -> int:
    return clock // 4 if clock >= HOUR else min(clock // 3, 20)


def _closing_due(table: Table) -> Due | None:
    if table.round:
        return None  # A tournament closes its tables along with itself.
    if table.closes_at is None:
        return Due(closing.warning_at(table), Timer.CLOSING_WARNING)
    return Due(table.closes_at, Timer.EXPIRY)


def plays_itself(table: Table) -> bool:
    """Whether the player on turn has one legal move and has asked for it to be played."""
    if table.match is None or table.on_turn is None or not table.match.rules.must_beat:
        return False
    person = table.seats[table.on_turn].person
    asked = person is not None and person.settings.play_only_move
    return asked and len(table.match.deal.on_turn().legal()) == 1
