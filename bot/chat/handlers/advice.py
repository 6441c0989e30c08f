"""Hints and reviews. The computer sees only what the asker could."""

from bot.chat.request import Request
from bot.screens import advice
from bot.service import snapshot
from bot.store import scores
from bot.tables import turns
from bot.tables.problems import Problem, Refused
from bot.tables.table import NO_TURN


async def hint(request: Request) -> None:
    table = await request.table()
    if not table.options.hints:
        raise Refused(Problem.NO_HINTS)
    cards = turns.view_on_turn(table, request.person.id, request.turn)
    found = await request.computers.hint(cards)
    await request.reply_privately(advice.hint(found, table.id, table.turn, request.say))


async def review(request: Request) -> None:
    table = await request.table()
    number = (request.turn or NO_TURN).deal
    holders = await request.database.read(scores.holders, table.id, number)
    seats = {holder.person_id: seat for seat, holder in enumerate(holders)}
    record = await request.database.read(scores.record, table.id, number)
    if record is None or request.person.id not in seats:
        raise Refused(Problem.NOT_YOUR_DEAL)
    deal = snapshot.finished_deal(table, record)
    lessons = await request.computers.review(deal, seats[request.person.id])
    await request.reply_privately(advice.review(lessons, deal, number, request.say))
