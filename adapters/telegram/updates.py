"""Read Telegram's messages and button presses as events."""

import re

from telegram import CallbackQuery, Chat, Message, User

from bot.chat.commands import MENU
from bot.chat.events import Command, Event, Place, Press, Sender, Typed

PLATFORM = "telegram"

_COMMAND = re.compile(r"/(?P<name>\w+)(?:@(?P<bot>\w+))?(?P<text>.*)", re.ASCII | re.DOTALL)
_OUR_COMMANDS = frozenset({"start", *(entry.name for entry in MENU)})


def read_message(message: Message, username: str) -> Event | None:
    """The event in a new message, or `None` if it is not meant for the bot of this username."""
    if message.text is None or message.forward_origin:
        return None
    place = _place(message.chat, _topic(message))
    action = _action(message.text, username, place.private)
    if action is None:
        return None
    # Anonymous admins and channels post through a dummy user whom they all share.
    sender = None if message.sender_chat or not message.from_user else _sender(message.from_user)
    event_id = f"{message.chat.id}:{message.message_id}"
    return Event(PLATFORM, event_id, sender, place, action, buries=True)


def read_press(query: CallbackQuery, known_topic: str) -> Event | None:
    """An inaccessible message does not name its topic; `known_topic` then stands in."""
    message = query.message
    if message is None or query.data is None:
        return None
    topic = _topic(message) if isinstance(message, Message) and message.is_accessible else None
    place = _place(message.chat, known_topic if topic is None else topic)
    press = Press(query.data, str(message.message_id))
    return Event(PLATFORM, query.id, _sender(query.from_user), place, press)


def _action(text: str, username: str, private: bool) -> Command | Typed | None:
    command = _COMMAND.fullmatch(text)
    if command is None:
        return Typed(text) if private else None
    name = command["name"].lower()
    if command["bot"]:
        for_us = command["bot"].lower() == username.lower()
    else:
        for_us = private or name in _OUR_COMMANDS
    return Command(name, command["text"].strip()) if for_us else None


def _sender(user: User) -> Sender:
    return Sender(str(user.id), user.full_name or "", user.language_code or "")


def _place(chat: Chat, topic_id: str) -> Place:
    return Place(str(chat.id), topic_id, chat.title or "", private=chat.type == Chat.PRIVATE)


def _topic(message: Message) -> str:
    # A plain chain of replies has a thread id too.
    return str(message.message_thread_id) if message.is_topic_message else ""
