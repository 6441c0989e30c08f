"""Keeping a table open that was about to close."""

from bot.chat.request import Request
from bot.tables.problems import Problem, Refused


async def keep(request: Request) -> None:
    await request.table()
    raise Refused(Problem.OLD_BUTTON)
