"""What a command menu is made of, on every platform. Say each description in a `Language`."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Option:
    """An optional text argument."""

    name: str
    description: str
    choices: tuple[tuple[str, str], ...] = ()
    """Each value with its label. Without any, the text is free."""
    suggests: bool = False
    """Whether `EventHandler.suggest` completes it."""


@dataclass(frozen=True, slots=True)
class MenuEntry:
    name: str
    description: str
    options: tuple[Option, ...] = ()
    words: str = ""
    """Bare words that also mean it, with spaces between. A stray one must do no harm."""
    before: str = ""
    """For a feature's command, the one that it is listed above."""
    names_cards: bool = False
    """If so, it is not offered where others would read what is typed after it."""
