"""A turn's one deadline: setting it, starting its clock, and giving back time that was lost."""

from collections.abc import Sequence
from dataclasses import replace

from bot.tables.outages import give_back
from bot.tables.table import Table, Turn

PROMPT_TIMEOUT = 60
"""How long a turn's clock waits for its prompt to be delivered."""
UNREACHABLE_TIMEOUT = 120
"""With no clock, how long a table waits for a player whom no prompt can reach."""


def set_for_new_turn(table: Table, now: float) -> Table:
    """The latest that it can be. Delivering the prompt brings it forward.

    A slow game's is shown to everyone from the start, and so does not wait for the prompt.
    """
    clock = table.options.clock
    for_prompt = 0 if table.options.slow else PROMPT_TIMEOUT
    waits = not table.practice and table.match and table.match.deal.public.turn is not None
    deadline = now + (for_prompt + clock if clock else UNREACHABLE_TIMEOUT) if waits else None
    return replace(
        table,
        since=now,
        turn_began_at=now,
        deadline=deadline,
        counted_from=now,
        prompted_at=None,
        warned=False,
    )


def prompted(table: Table, now: float, turn: Turn) -> Table:
    """Start the clock: the player has been shown their turn."""
    if table.turn != turn or table.on_turn is None or table.prompted_at is not None:
        return table
    if table.options.slow:
        return replace(table, prompted_at=now)
    clock = table.options.clock
    deadline = min(table.deadline, now + clock) if clock and table.deadline else None
    return replace(table, prompted_at=now, deadline=deadline, counted_from=now, warned=False)


def limit_wait(table: Table, now: float) -> Table:
    """The player on turn can no longer be reached, so even with no clock the wait has an end."""
    if table.deadline is not None:
        return table
    return replace(table, deadline=now + UNREACHABLE_TIMEOUT, counted_from=now, prompted_at=None)


def seconds_left(table: Table, now: float) -> int | None:
    """On the turn clock, to the nearest five. A slow game shows the deadline itself."""
    clock = table.options.clock
    if clock is None or table.options.slow or table.deadline is None or table.on_turn is None:
        return None
    return max(5, 5 * round(min(clock, table.deadline - now) / 5))


def catch_up(
    table: Table, outages: Sequence[tuple[float, float]], prompt: tuple[Turn, float] | None
) -> Table:
    """Allow for the outages, and for a turn's prompt with its time, in the order that they came."""
    if prompt:
        turn, at = prompt
        table = prompted(give_back(table, [o for o in outages if o[1] <= at]), at, turn)
    return give_back(table, outages)
