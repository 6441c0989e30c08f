"""Send, edit and delete the bot's messages."""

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
from bot.platform.messenger import Address
from bot.platform.screen import File, Picture, Screen, draw

Reply = TypeVar("Reply", bound=Message | bool)

_FILENAME = "cards.png"
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class Messages:
    """Each call fails only with a `Failure`."""

    def __init__(self, bot: Bot, dates: Dates) -> None:
        self._bot = bot
        self._dates = dates
        self._file_ids: BoundedDict[Picture, str] = BoundedDict(1024)
        self._topics: BoundedDict[tuple[str, int], str] = BoundedDict(4096)

    async def send(self, address: Address, screen: Screen) -> str:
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
        elif screen.picture is None:
            message = await attempt(send_text())
        else:
            message = await self._show(screen.picture, send_photo)
        self._dates.note_sent(message, asked_at)
        self._note_topic(address, message.message_id)
        return str(message.message_id)

    async def edit(
        self, address: Address, message_id: int, screen: Screen, same_picture: bool
    ) -> None:
        """A text can become a photo, but a photo that must become text is `MessageGone`."""
        bot, chat_id, text = self._bot, address.channel_id, as_html(screen)
        buttons = keyboard(screen, bot.username, address.private)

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
            if screen.picture is None:
                await attempt(edit_text())
            elif same_picture:
                await attempt(edit_caption())
            else:
                await self._show(screen.picture, edit_photo)

    async def delete(self, address: Address, message_ids: list[int]) -> None:
        with suppress(NothingToDo):
            if len(message_ids) == 1:
                await attempt(self._bot.delete_message(address.channel_id, message_ids[0]))
            elif message_ids:
                await attempt(self._bot.delete_messages(address.channel_id, message_ids))

    def topic_of(self, message: MaybeInaccessibleMessage) -> str:
        """The topic of a message that was lately sent or edited, or else the empty string."""
        return self._topics.get((str(message.chat.id), message.message_id)) or ""

    def _note_topic(self, address: Address, message_id: int) -> None:
        if address.topic_id:
            self._topics[address.channel_id, message_id] = address.topic_id

    async def _show(
        self, picture: Picture, call: Callable[[str | bytes], Awaitable[Reply]]
    ) -> Reply:
        """Make a call with the picture's `file_id` if Telegram still has it, or else upload it."""
        if file_id := self._file_ids.get(picture):
            self._file_ids.move_to_end(picture)
            try:
                return await attempt(call(file_id))
            except StaleFile:
                self._file_ids.pop(picture, None)
        reply = await attempt(call(await draw(picture)))
        if isinstance(reply, Message) and reply.photo:
            self._file_ids[picture] = reply.photo[-1].file_id
        return reply
