"""Playing a turn of a finished deal again, against computers."""

from bot.chat import channel_panel
from bot.chat.handlers import replays, seating
from bot.chat.request import Request
from bot.screens import notices
from bot.service import alone
from bot.tables.table import NO_TURN


async def retry(request: Request) -> None:
    source, _ = await replays.past_table(request)
    number, position = request.turn or NO_TURN
    table = await seating.sit_down(
        request, lambda tx, person: alone.open_retry(tx, person, source, number, position)
    )
    if request.chat:
        await channel_panel.offer(request, table, notices.practice_by_dm(request.say))
