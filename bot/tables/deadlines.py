"""A turn's one deadline: setting it, starting its clock, and giving back time that was lost."""

from collections.abc import Sequence
from dataclasses import replace

from bot.tables.table import Closing, Table, Turn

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


def give_back(table: Table, began_at: float, ended_at: float) -> Table:
    """Move the present wait on by a time in which nobody could play."""
    lost = max(0.0, ended_at - began_at)
    deadline = table.deadline and table.deadline + lost
    return replace(table, since=table.since + lost, deadline=deadline, counted_from=ended_at)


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
        table = prompted(_after_outages(table, [o for o in outages if o[1] <= at]), at, turn)
    return _after_outages(table, outages)


def _after_outages(table: Table, outages: Sequence[tuple[float, float]]) -> Table:
    """Give a running clock or notice back what these outages, the oldest first, took from it."""
    if table.deadline is not None and table.on_turn is not None:
        for began_at, ended_at in outages:
            if ended_at > table.counted_from:
                table = give_back(table, max(began_at, table.counted_from), ended_at)
    elif table.closing and table.closes_at:
        warned_at, at = table.closing
        for began_at, ended_at in outages:
            if ended_at > warned_at:
                warned_at, at = ended_at, at + ended_at - max(began_at, warned_at)
                table = replace(table, closing=Closing(warned_at, at))
    return table
