"""Whether a screen fits both platforms."""

import string

from bot.screens.taps import Tap


def units(text):
    return len(text.encode("utf-16-le")) // 2


def assert_fits(screen):
    """Within the tighter of the two platforms' limits. Discord counts its escapes."""
    text = f"{screen.title}\n{' '.join(name for _, name in screen.mentions)}\n{screen.body}"
    assert units(text) <= 1024 or not screen.picture, text
    assert units(text) <= 4096
    text = f"{screen.title}\n{screen.body}"  # On Discord a mention is an id, and not a name.
    mentions = len(f"<@{2**64}> ") * len(screen.mentions)
    assert len(text) + sum(char in string.punctuation for char in text) + mentions + 30 <= 2000
    buttons = [button for row in screen.rows for button in row]
    assert len(screen.rows) <= 5
    assert all(1 <= len(row) <= 5 for row in screen.rows)
    assert all(Tap.read(button.data) for button in buttons)
    assert len({button.data for button in buttons}) == len(buttons)
    assert all(len(button.data) <= 64 and 1 <= len(button.label) <= 80 for button in buttons)
