"""The modes that a page treats in a way of their own."""

from typing import Any

from bot.features.coach.retry import Retry
from bot.features.tournament.mode import InRound
from bot.tables.mode import Mode


def retry_of(mode: Mode) -> Any:
    return mode if isinstance(mode, Retry) else None


def round_of(mode: Mode) -> Any:
    return mode if isinstance(mode, InRound) else None
