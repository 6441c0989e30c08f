"""Computer moves for code that runs on the event loop."""

from bot.computer.levels import Level, choose
from bot.game import Move, SeatView


class Thinker:
    async def choose(self, level: Level, view: SeatView) -> Move:
        return choose(level, view)

    def close(self) -> None:
        """Nothing is held between moves."""
