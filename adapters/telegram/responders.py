"""The answers that cost no budget. On Telegram only a button press has any."""

from telegram import Bot, CallbackQuery, Message
from telegram.constants import CallbackQueryLimit

from adapters.telegram.admins import Admins
from adapters.telegram.failures import attempt
from adapters.telegram.markup import deep_link
from adapters.telegram.tasks import SenderQueues
from bot.platform.adapter import PlainResponder
from bot.platform.failures import Failure
from bot.platform.screen import Screen


class MessageResponder(PlainResponder):
    def __init__(self, admins: Admins, message: Message) -> None:
        self._admins = admins
        self._message = message

    async def is_admin(self) -> bool:
        message = self._message
        if message.sender_chat or not message.from_user:
            # Only an admin can post in the group's own name.
            return message.sender_chat == message.chat
        return await self._admins.include(message.chat, message.from_user.id)


class PressResponder:
    """Answers its press at most once."""

    def __init__(
        self, bot: Bot, admins: Admins, query: CallbackQuery, queues: SenderQueues
    ) -> None:
        self._admins = admins
        self._bot = bot
        self._queues = queues
        self._query = query
        self._answered = False

    async def reply_ephemeral(self, screen: Screen) -> bool:
        text = f"{screen.title}\n{screen.body}".strip()
        length = len(text.encode("utf-16-le", "replace")) // 2
        fits = 0 < length <= CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH
        if not fits or any(screen.rows) or screen.picture or screen.file:
            return False
        return await self._answer(text=text)

    async def replace_message(self, screen: Screen, *, same_picture: bool = False) -> bool:
        # An edit draws on the chat's budget, which is delivery's to spend.
        return False

    async def lead_to_dm(self, data: str) -> bool:
        return await self._answer(url=deep_link(self._bot.username, data))

    async def is_admin(self) -> bool:
        message, user = self._query.message, self._query.from_user
        return message is not None and await self._admins.include(message.chat, user.id)

    async def step_aside(self) -> None:
        await self._queues.step_aside()

    async def close(self) -> None:
        """Stop the button's spinner, unless an answer already has."""
        await self._answer()

    async def _answer(self, text: str | None = None, url: str | None = None) -> bool:
        if self._answered:
            return False
        self._answered = True
        alert = True if text else None
        try:
            return await attempt(self._bot.answer_callback_query(self._query.id, text, alert, url))
        except Failure:
            return False
