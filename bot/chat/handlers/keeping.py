"""Keeping a table open that was about to close."""

from functools import partial

from bot.chat.request import Request
from bot.screens import notices
from bot.tables import moderation


async def keep(request: Request) -> None:
    await request.table()
    await request.change(partial(moderation.keep, person_id=request.person.id))
    await request.reply_privately(notices.kept_open(request.say))
