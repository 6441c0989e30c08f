"""What the board asks for. Each request passes the club's check on who may see a past match."""

from sqlalchemy import Connection

from adapters.web import protocol
from adapters.web.analysis import board
from adapters.web.analysis.desk import Busy, Desk
from adapters.web.request import PageRequest
from bot.features.club import history
from bot.features.club.handlers import past_table
from bot.features.club.history import PastDeal
from bot.features.coach import reviews
from bot.features.coach.retry import CoachProblem
from bot.features.coach.reviews import Review
from bot.screens.taps import Verb
from bot.tables.problems import Refused
from bot.tables.table import NO_TURN, Table

VERBS = (Verb.MATCH, Verb.REPLAY, Verb.REVIEW)
MARKS, WEIGH = "marks", "weigh"
"""The values with which an open board asks for its reader's mistakes, and for one turn's moves."""


async def answer(request: PageRequest, desk: Desk) -> None:
    table, _ = await past_table(request)
    number, position = request.turn or NO_TURN
    past, own = await request.database.read(
        _deal_and_review, table, number or table.deals_over, request.person.id
    )
    if request.value not in (MARKS, WEIGH):
        shown = board.analysis(table, past, own, request.person, request.now, request.say)
        shown.reviewing = request.action.verb == Verb.REVIEW
        request.messages.append(shown)
    elif own is None:
        raise Refused(CoachProblem.NOT_YOUR_DEAL)
    else:
        await request.step_aside()
        try:
            async with desk.thinking:
                if request.value == MARKS:
                    request.messages.append(await _marks(request, own, desk))
                else:
                    request.messages.append(await _weigh(request, own, position))
        except Busy:
            request.messages.append(protocol.TooBusy())


def _deal_and_review(
    connection: Connection, table: Table, number: int, person_id: int
) -> tuple[PastDeal, Review | None]:
    past = history.past_deal(connection, table, number)
    return past, reviews.of_player(connection, table, past, person_id)


async def _marks(request: PageRequest, own: Review, desk: Desk) -> protocol.Marks:
    if own.lessons is None:
        lessons = await desk.lessons(request.core.computers, own)
        if lessons is not None:
            own = await request.database.write(reviews.keep, own, lessons)
    return board.marks(own, request.say)


async def _weigh(request: PageRequest, own: Review, position: int) -> protocol.Weighed:
    choice = next((each for each in own.choices() if each.position == position), None)
    if choice is None:
        raise Refused(CoachProblem.NOT_YOUR_DEAL)
    if (found := await request.core.computers.weigh(choice)) is None:
        raise Busy
    return board.weighed(own, choice, found)
