"""Send, edit and delete the bot's messages."""

import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from telegram import Bot, InputMediaPhoto, LinkPreviewOptions, MaybeInaccessibleMessage, Message
from telegram.constants import ParseMode

from adapters.telegram.dates import Dates
from adapters.telegram.failures import NothingToDo, StaleFile, attempt
from adapters.telegram.markup import as_html, keyboard
from bot.bounded_dict import BoundedDict
from bot.platform.failures import PicturesRefused, Unreachable
from bot.platform.messenger import Address, Letter
from bot.platform.screen import File

Reply = TypeVar("Reply", bound=Message | bool)

_FILENAME = "cards.png"
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class Messages:
    """Each call fails only with a `Failure`."""

    def __init__(self, bot: Bot, dates: Dates) -> None:
        self._bot = bot
        self._dates = dates
        self._file_ids: BoundedDict[bytes, str] = BoundedDict(1024)
        self._topics: BoundedDict[tuple[str, int], str] = BoundedDict(4096)

    async def send(self, address: Address, letter: Letter) -> str:
        screen = letter.screen
        buttons = keyboard(screen, self._bot.username, address.private)
        topic = int(address.topic_id) if address.topic_id else None

        def send_text() -> Awaitable[Message]:
            return self._bot.send_message(
                address.channel_id,
                as_html(screen),
                parse_mode=ParseMode.HTML,
                link_preview_options=_NO_PREVIEW,
                reply_markup=buttons,
                message_thread_id=topic,
                disable_notification=not screen.alert,
            )

        def send_photo(photo: str | bytes) -> Awaitable[Message]:
            return self._bot.send_photo(
                address.channel_id,
                photo,
                filename=_FILENAME,
                caption=as_html(screen),
                parse_mode=ParseMode.HTML,
                reply_markup=buttons,
                message_thread_id=topic,
                disable_notification=not screen.alert,
            )

        def send_file(file: File) -> Awaitable[Message]:
            return self._bot.send_document(
                address.channel_id,
                file.content,
                filename=file.name,
                caption=as_html(screen),
                parse_mode=ParseMode.HTML,
                reply_markup=buttons,
                message_thread_id=topic,
                disable_notification=not screen.alert,
            )

        asked_at = self._dates.clock.now()
        if screen.file:
            try:
                message = await attempt(send_file(screen.file))
            except PicturesRefused as refusal:
                # A ban on all media, which leaving out a picture would not get round.
                raise Unreachable(str(refusal)) from None
        elif letter.png is None:
            message = await attempt(send_text())
        else:
            message = await self._show(letter.png, send_photo)
        self._dates.note_sent(message, asked_at)
        self._note_topic(address, message.message_id)
        return str(message.message_id)

    async def edit(self, address: Address, message_id: int, letter: Letter) -> None:
        """A text can become a photo, but a photo that must become text is `MessageGone`."""
        bot, chat_id, text = self._bot, address.channel_id, as_html(letter.screen)
        buttons = keyboard(letter.screen, bot.username, address.private)

        def edit_text() -> Awaitable[Message | bool]:
            return bot.edit_message_text(
                text,
                chat_id,
                message_id,
                parse_mode=ParseMode.HTML,
                link_preview_options=_NO_PREVIEW,
                reply_markup=buttons,
            )

        def edit_caption() -> Awaitable[Message | bool]:
            return bot.edit_message_caption(
                chat_id, message_id, caption=text, parse_mode=ParseMode.HTML, reply_markup=buttons
            )

        def edit_photo(photo: str | bytes) -> Awaitable[Message | bool]:
            media = InputMediaPhoto(photo, text, ParseMode.HTML, filename=_FILENAME)
            return bot.edit_message_media(media, chat_id, message_id, reply_markup=buttons)

        self._note_topic(address, message_id)
        with suppress(NothingToDo):
            if letter.same_picture and (letter.png or letter.screen.picture):
                await attempt(edit_caption())
            elif letter.png is None:
                await attempt(edit_text())
            else:
                await self._show(letter.png, edit_photo)

    async def delete(self, address: Address, message_id: int) -> None:
        with suppress(NothingToDo):
            await attempt(self._bot.delete_message(address.channel_id, message_id))

    def topic_of(self, message: MaybeInaccessibleMessage) -> str:
        """The topic of a message that was lately sent or edited, or else the empty string."""
        return self._topics.get((str(message.chat.id), message.message_id)) or ""

    def _note_topic(self, address: Address, message_id: int) -> None:
        if address.topic_id:
            self._topics[address.channel_id, message_id] = address.topic_id

    async def _show(self, png: bytes, call: Callable[[str | bytes], Awaitable[Reply]]) -> Reply:
        """Make a call with the picture's `file_id` if Telegram still has it, or else upload it."""
        digest = hashlib.sha256(png).digest()
        if file_id := self._file_ids.get(digest):
            self._file_ids.move_to_end(digest)
            try:
                return await attempt(call(file_id))
            except StaleFile:
                self._file_ids.pop(digest, None)
        reply = await attempt(call(png))
        if isinstance(reply, Message) and reply.photo:
            self._file_ids[digest] = reply.photo[-1].file_id
        return reply
