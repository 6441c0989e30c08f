"""Simulated people at a tournament, and how they tell its messages apart."""

import re

from tests.support.friends import Friend
from tests.support.process import eventually
from tests.support.reading import has_key, key

_PANEL = re.compile(r"🏆 (?:Round (\d+)|The final)(?:, table \d+)? · Deal")
_CHAMPION = re.compile("🏆 (.*) (?:is the champion|share the title)")


def is_panel(message):
    return bool(_PANEL.search(message.text))


def round_on(panel):
    """`None` for the final."""
    number = _PANEL.search(panel.text)[1]
    return number and int(number)


def is_board(message):
    return "🏆 Tournament · " in message.text


def champions_in(message):
    found = _CHAMPION.search(message.text)
    return found[1].split(", ") if found else []


class Entrant(Friend):
    """Plays round after round, from the DM or, when the board calls them, from their group."""

    group = None

    def _watch(self, message):
        if message.chat is self.dm or message.only_for is self.user or self.is_called(message):
            self._news.set()

    def is_called(self, message):
        return is_board(message) and f"@{self.user.name}" in message.text

    def board(self):
        return self.newest(is_board, self.group)

    async def tap_board(self, label):
        board = await eventually(self.board)
        if has_key(board, label):
            return await self.standin.press(self.user, board, key(board, label))
        return None

    def panel(self):
        """Whichever of their panels and calls is the latest."""
        found = [self.newest(lambda m: is_panel(m) or has_key(m, "Come back"))]
        if self.group:
            found.append(self.newest(is_panel, self.group))
            found += filter(self.is_called, filter(None, [self.board()]))
        return max(filter(None, found), key=lambda message: message.at, default=None)

    def ending(self):
        return self.newest(champions_in, self.group)

    def moves(self, panel):
        if is_panel(panel):
            return super().moves(panel)
        return [key(panel, "My hand" if is_board(panel) else "Come back")]
