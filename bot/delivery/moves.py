"""Groups that have moved to another id, however the bot came to hear of it."""

from bot.bounded_dict import BoundedDict
from bot.service.reports import Reports

MOVES_KEPT = 1000


class Moves:
    def __init__(self, platform: str, reports: Reports) -> None:
        self._platform = platform
        self._reports = reports
        self._unsaved: BoundedDict[str, str] = BoundedDict(MOVES_KEPT)
        """The old id for each new one, since the platform announces a move only once."""

    async def follow(self, channel_id: str, new_id: str) -> None:
        """Raises `Unavailable`, and leaves the move for `catch_up`."""
        self._unsaved[new_id] = channel_id
        await self.catch_up(new_id)

    async def catch_up(self, new_id: str) -> None:
        """Save any move to this id, which must not be taken for a new group's."""
        if old_id := self._unsaved.get(new_id):
            await self._reports.chat_moved(self._platform, old_id, new_id)
            self._unsaved.pop(new_id, None)
