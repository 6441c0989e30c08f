"""Hints, reviews and retries. For a hint the computer sees only what the asker could."""

from functools import partial

from sqlalchemy import Connection

from bot.chat.request import Request
from bot.features.club import history
from bot.features.club.handlers import past_table, turn_in_private
from bot.features.club.history import PastDeal
from bot.features.coach import hint_screens, puzzle_handlers, puzzle_screens, reviews, screens
from bot.features.coach.puzzles import Puzzle
from bot.features.coach.retry import CoachProblem, open_retry
from bot.features.coach.reviews import Review
from bot.features.practice import opening
from bot.platform.screen import Screen
from bot.tables import abilities, turns
from bot.tables.mode import Ability
from bot.tables.problems import Refused
from bot.tables.table import NO_TURN, Table


async def hint(request: Request) -> None:
    table = await request.table()
    abilities.require(table, request.person.id, Ability.HINT)
    cards = turns.view_on_turn(table, request.person.id, request.turn)
    await request.step_aside()
    found = await request.core.computers.hint(cards)
    match = (await request.gate.get(table.id)).require_match()
    if match.view(cards.seat) != cards:
        await request.reply_privately(hint_screens.too_late(request.say))
    elif found is None:
        await request.reply_privately(hint_screens.busy(request.say))
    else:
        screen = hint_screens.hint(found, table.id, table.turn, table.options.preset, request.say)
        await request.advise(screen, found.move)


async def retry(request: Request) -> None:
    source, _ = await past_table(request)
    number, position = request.turn or NO_TURN
    open_it = partial(open_retry, source=source, number=number, position=position)
    await opening.sit_down(request, open_it)


async def replay(request: Request) -> None:
    """A step of the replay, or one of the presser's puzzles in it."""
    table, ticket = await past_table(request)
    number, at = request.turn or NO_TURN
    past, own = await request.database.read(_deal_and_review, table, number, request.person.id)
    words, screen = request.value.split("-")[1:], None
    if screens.ANALYSE in words or screens.LESSON in words:
        if (own := await _analysed(request, own)) is None:
            return
        found, at = _puzzle_from(table, own, at), 0
        if found and screens.WHY in words:
            await puzzle_handlers.show_answer(request, found, None)
            return
        screen = _question(request, found) if found else None
    if screen is None:
        frame = history.frame(past, at)
        screen = screens.replay(frame, own, ticket, request.person.settings, request.say)
    await turn_in_private(request, screen)


async def review(request: Request) -> None:
    """The button on a result, which is left as it is."""
    table, ticket = await past_table(request)
    number = (request.turn or NO_TURN).deal
    _, own = await request.database.read(_deal_and_review, table, number, request.person.id)
    if own := await _analysed(request, own):
        found = _puzzle_from(table, own, 0)
        screen = _question(request, found) if found else screens.faultless(own, ticket, request.say)
        await request.reply_privately(screen, temporary=False)


def _deal_and_review(
    connection: Connection, table: Table, number: int, person_id: int
) -> tuple[PastDeal, Review | None]:
    past = history.past_deal(connection, table, number)
    return past, reviews.of_player(connection, table, past, person_id)


async def _analysed(request: Request, own: Review | None) -> Review | None:
    """With its lessons, worked out now if need be. `None` once they have been told to wait."""
    if own is None:
        raise Refused(CoachProblem.NOT_YOUR_DEAL)
    if own.lessons is not None:
        return own
    await request.step_aside()
    lessons = await request.core.computers.review(own.choices())
    if lessons is None:
        await request.reply_privately(screens.review_busy(request.say))
        return None
    return await request.database.write(reviews.keep, own, lessons)


def _puzzle_from(table: Table, own: Review, position: int) -> Puzzle | None:
    """The first at or after a move, if there is one."""
    later = (each for each in own.lessons or () if each.position >= position)
    return next((Puzzle(table, own, each) for each in later), None)


def _question(request: Request, found: Puzzle) -> Screen:
    return puzzle_screens.question(found, 0, request.person.settings, request.say, series=False)
