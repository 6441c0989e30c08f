"""A turn's one deadline: setting it, starting its clock, and giving back time that was lost."""

from collections.abc import Sequence
from dataclasses import replace

from bot.tables.pauses import after_outages
from bot.tables.table import Table, Turn, TurnClock

UNREACHABLE_TIMEOUT = 120
"""With no clock, how long a table waits for a player whom no prompt can reach."""


def set_for_new_turn(table: Table, now: float) -> Table:
    """The latest that it can be. Delivering the prompt brings it forward."""
    seconds = table.options.clock
    longest = table.options.tempo.prompt_wait + seconds if seconds else UNREACHABLE_TIMEOUT
    turn = table.match.deal.public.turn if table.match else None
    waits = not table.mode.alone and turn is not None
    clock = TurnClock(now, deadline=now + longest if waits else None)
    table = replace(table, since=now, counted_from=now, clock=clock)
    person = table.seats[turn].person if waits and turn is not None else None
    if person and not person.has_chat:  # There is no prompt to wait for.
        return table.with_clock(deadline=seconds and now + seconds, prompted_at=now)
    return table


def prompted(table: Table, now: float, turn: Turn) -> Table:
    """Start the clock: the player has been shown their turn."""
    clock, seconds = table.clock, table.options.clock
    if table.turn != turn or table.on_turn is None or clock.prompted_at is not None:
        return table
    if not table.options.tempo.prompt_wait:
        return table.with_clock(prompted_at=now)
    deadline = min(clock.deadline, now + seconds) if seconds and clock.deadline else None
    return replace(table, counted_from=now, clock=TurnClock(clock.began_at, deadline, now))


def limit_wait(table: Table, now: float) -> Table:
    """The player on turn can no longer be reached, so even with no clock the wait has an end."""
    if table.clock.deadline is not None:
        return table
    clock = TurnClock(table.clock.began_at, deadline=now + UNREACHABLE_TIMEOUT)
    return replace(table, counted_from=now, clock=clock)


def seconds_left(table: Table, now: float) -> int | None:
    """On the turn clock, to the nearest five. A table that nobody watches shows the deadline."""
    seconds, deadline = table.options.clock, table.clock.deadline
    if (
        seconds is None
        or deadline is None
        or not (table.options.tempo.watched and table.clock_runs)
    ):
        return None
    return max(5, 5 * round(min(seconds, deadline - now) / 5))


def catch_up(
    table: Table, outages: Sequence[tuple[float, float]], prompt: tuple[Turn, float] | None
) -> Table:
    """Allow for the outages, and for a turn's prompt with its time, in the order that they came."""
    if prompt:
        turn, at = prompt
        table = prompted(after_outages(table, [o for o in outages if o[1] <= at]), at, turn)
    return after_outages(table, outages)
