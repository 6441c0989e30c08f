"""A player whom Telegram has vouched for, and who may so go to any table of theirs."""

from adapters.web.player import Player
from bot.chat.actions import Action
from bot.screens.taps import Verb


class MiniAppPlayer(Player):
    proven = True

    def may(self, action: Action) -> bool:
        return (action.verb == Verb.NEW and not action.value) or super().may(action)

    async def follow(self) -> None:
        """Their session names the table that they first opened, which may not be their latest."""
        earlier = await self.shown_before()
        if earlier and earlier.mode.counted and self.id in earlier.people:
            self.visiting = earlier
        await super().follow()
