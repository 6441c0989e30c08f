"""What every list of people by their results has in common."""

from collections.abc import Sequence

from bot.languages import Language
from bot.screens.names import names
from bot.tables.views import Player

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def place(number: int) -> str:
    return MEDALS.get(number, f"{number}.")


def name_alone(name: str | None, say: Language) -> str:
    """As it is shown away from a table, where seats and their colours mean nothing."""
    return names([Player(name)], say)[0]


def first_few(listed: Sequence[str], most: int, say: Language) -> list[str]:
    """So many names, and then how many more there are."""
    return [name_alone(name, say) for name in listed[:most]] + others(len(listed) - most, say)


def others(count: int, say: Language) -> list[str]:
    return [say.plural("{n} other", "{n} others", count)] if count > 0 else []
