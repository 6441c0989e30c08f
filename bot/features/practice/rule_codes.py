"""A game's rules, short enough for a button's data."""

from hashlib import blake2s

from bot.game.presets import SET_BY_PRESETS
from bot.tables.options import CHOICES, Options, spell

_LENGTH = 3


def _code(option: str, value: object) -> str:
    """It follows from the names alone, so that new options and values spoil no button."""
    return blake2s(f"{option}={spell(value)}".encode()).hexdigest()[:_LENGTH]


CODES = {
    _code(option, value): (option, spell(value))
    for option in ("preset", "players", *SET_BY_PRESETS)
    for value in CHOICES[option]
}


def write(options: Options) -> str:
    values = options.values()
    named = dict.fromkeys(("preset", "players", *options.amendments))
    return "".join(_code(option, values[option]) for option in named)


def read(text: str) -> dict[str, str]:
    """As typed, for `Options.amended`.

    >>> read(write(Options().amended({"preset": "capsa", "players": "3", "bombs": "on"})))
    {'preset': 'capsa', 'players': '3', 'bombs': 'true'}
    """
    codes = (text[at : at + _LENGTH] for at in range(0, len(text), _LENGTH))
    return dict(CODES[code] for code in codes if code in CODES)
