"""How long a table waits for things, which all follows from its turn clock."""

import math
from functools import cache
from typing import NamedTuple

from bot.tables.durations import DAY, HOUR, MINUTE


class IdleLimit(NamedTuple):
    seconds: float
    """How long a contest may lie idle."""
    notice: float
    """How much of that is left when its people are warned."""


class Tempo(NamedTuple):
    """All times are in seconds."""

    watched: bool
    """Whether its players keep an eye on it. If not, all that matters to them has to buzz."""
    warning: float
    """How much of a turn is left at its warning."""
    prompt_wait: float
    """How long a turn's clock waits for its prompt to be delivered."""
    attention: float
    """After a player's last act in the chat, how long an edit is enough to show their turn."""
    repost_after: float
    """With the longest turn on top, a message is still young enough for Telegram to delete."""
    long_outage: float
    """After one this long, the player on turn is called again."""
    seat_held: float
    """After this a free seat is anybody's, so that one absent friend blocks nobody."""
    short_handed_wait: float
    """How long a player waits on a silent host before they may deal with a seat empty."""
    neglect: float
    """When nobody has acted for so long, the table no longer holds its chat."""
    lobby: IdleLimit
    sign_up: float
    """How long a sign-up for many tables may lie idle."""


PROMPT_TIMEOUT = 60
ATTENTION_SECONDS = 8.0
REPOST_SECONDS = 20 * HOUR


@cache
def tempo_of(clock: int | None) -> Tempo:
    if clock and clock >= HOUR:
        return Tempo(
            watched=False,
            warning=clock // 4,
            prompt_wait=0,  # Everyone is shown the deadline from the start.
            attention=0,
            repost_after=REPOST_SECONDS,
            long_outage=10 * MINUTE,
            seat_held=DAY,
            short_handed_wait=DAY,
            neglect=3 * DAY,
            lobby=IdleLimit(3 * DAY, DAY),
            sign_up=3 * DAY,
        )
    return Tempo(
        watched=True,
        warning=min((clock or 0) // 3, 20),
        prompt_wait=PROMPT_TIMEOUT,
        attention=ATTENTION_SECONDS,
        repost_after=math.inf,
        long_outage=20,
        seat_held=5 * MINUTE,
        short_handed_wait=0,
        neglect=HOUR,
        lobby=IdleLimit(30 * MINUTE, 10 * MINUTE),
        sign_up=DAY,
    )
