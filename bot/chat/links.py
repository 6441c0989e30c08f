"""Proof that a link into the DM was made in a chat, whose id no stranger knows."""

from bot.tables.contest import Contest
from bot.tables.participants import Chat


def link_key(contest: Contest, chat: Chat) -> str:
    return contest.signature(f"link {chat.platform} {chat.channel_id} {chat.topic_id}")


def linked_chat(contest: Contest, key: str) -> Chat | None:
    return next((b.chat for b in contest.boards if link_key(contest, b.chat) == key), None)
