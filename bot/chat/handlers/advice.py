"""Hints. The computer sees only what the asker could."""

from bot.chat.request import Request
from bot.screens import advice
from bot.tables import turns
from bot.tables.problems import Problem, Refused
from bot.tables.table import Purpose


async def hint(request: Request) -> None:
    table = await request.table()
    if not table.options.hints:
        raise Refused(Problem.NOT_IN_DAILY if table.purpose is Purpose.DAILY else Problem.NO_HINTS)
    cards = turns.view_on_turn(table, request.person.id, request.turn)
    await request.responder.step_aside()
    found = await request.computers.hint(cards)
    match = (await request.gate.get(table.id)).require_match()
    if match.view(cards.seat) != cards:
        await request.reply_privately(advice.too_late(request.say))
    elif found is None:
        await request.reply_privately(advice.busy(request.say))
    else:
        await request.reply_privately(advice.hint(found, table.id, table.turn, request.say))
