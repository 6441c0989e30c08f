"""Ask Telegram who runs a group."""

from contextlib import suppress

from telegram import Bot, Chat, ChatMember

from adapters.telegram.failures import attempt
from adapters.telegram.updates import PLATFORM
from bot.platform.adapter import EventHandler
from bot.platform.failures import ChatMoved, Failure, TryLater


class Admins:
    def __init__(self, bot: Bot, handler: EventHandler) -> None:
        self._bot = bot
        self._handler = handler

    async def include(self, chat: Chat, user_id: int) -> bool:
        """False also if Telegram will not say."""
        if chat.type == Chat.PRIVATE:
            return False
        with suppress(Failure):
            try:
                return await self._ask(str(chat.id), user_id)
            except ChatMoved as moved:
                await self._handler.chat_moved(PLATFORM, str(chat.id), moved.channel_id)
                return await self._ask(moved.channel_id, user_id)
        return False

    async def _ask(self, chat_id: str, user_id: int) -> bool:
        # Only a bot that is an admin itself is promised a true answer about one member.
        try:
            member = await attempt(self._bot.get_chat_member(chat_id, user_id))
            if member.status != ChatMember.LEFT:
                return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
        except (TryLater, ChatMoved):
            raise
        except Failure:
            pass
        admins = await attempt(self._bot.get_chat_administrators(chat_id))
        return any(admin.user.id == user_id for admin in admins)
