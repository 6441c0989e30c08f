"""One past match: its totals, its record, and each deal's replay."""

from dataclasses import replace

from bot.chat.request import Request
from bot.features.club import history
from bot.features.club.screens import past_matches
from bot.platform.screen import Screen
from bot.tables.problems import BrokenTable, Problem, Refused
from bot.tables.table import NO_TURN, Table


async def match(request: Request) -> None:
    table, ticket = await past_table(request)
    past = await request.database.read(history.past_match, table)
    deal = (request.turn or NO_TURN).deal
    screen = past_matches.match(past, table.options.rules, deal, ticket, request.now, request.say)
    await turn_in_private(request, screen)


async def record(request: Request) -> None:
    table, _ = await past_table(request)
    text = await request.database.read(history.record, table)
    await request.reply_privately(past_matches.record(table.id, text, request.say), temporary=False)


async def replay(request: Request) -> None:
    table, ticket = await past_table(request)
    number, step = request.turn or NO_TURN
    frame = history.frame(await request.database.read(history.past_deal, table, number), step)
    screen = past_matches.replay(frame, ticket, request.person.settings, request.say)
    await turn_in_private(request, screen)


async def past_table(request: Request) -> tuple[Table, str]:
    """The table that a button names, if the presser may see its finished deals, and their ticket.

    Every way to such a deal's cards passes here.
    """
    person, chat = request.person, request.chat
    try:
        table = await request.gate.get(request.action.table_id)
    except (Refused, BrokenTable):
        raise Refused(Problem.OLD_BUTTON) from None
    read = request.database.read
    if chat is None:
        offered = request.value.partition("-")[0]
        return table, await read(history.ticket_in_dm, table, person.id, offered)
    if not request.layout_known:
        chat = replace(chat, server_id="")
    return table, await read(history.ticket_in_chat, table, person.id, chat)


async def turn_in_private(request: Request, screen: Screen) -> None:
    """Stepping through a match in a group would spend the budget that its live table needs."""
    if request.chat is None or request.on_ephemeral:
        await request.replace_message(screen)
    else:
        await request.reply_privately(screen, temporary=False)
