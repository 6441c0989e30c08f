"""`/puzzle`, and a puzzle's buttons. A puzzle is shown to nobody but the player whose it is."""

import contextlib

from bot.chat.request import Request
from bot.computer.review import Verdict
from bot.features.club import history
from bot.features.club.handlers import past_table, turn_in_private
from bot.features.coach import puzzle_screens, puzzles, screens
from bot.features.coach.puzzle_screens import PAGE, SERIES, SHOW
from bot.features.coach.puzzles import Puzzle
from bot.platform.screen import Row
from bot.screens.taps import cards_value
from bot.tables.problems import Problem, Refused


async def puzzle(request: Request) -> None:
    if not (request.turn and request.action.table_id):
        await _set_next(request)
        return
    table = await request.gate.get(request.action.table_id)
    if not await request.database.read(history.played, table.id, request.person.id):
        raise Refused(Problem.OLD_BUTTON)
    found = await request.database.read(puzzles.at, table, request.turn, request.person.id)
    word, *others = request.value.split("-")
    series, page = SERIES in others, word.removeprefix(PAGE)
    moves = {cards_value(move): move for move in found.view.legal()}
    if word == SHOW:
        await show_answer(request, found, None, series=series)
    elif word in moves:
        await request.step_aside()
        if verdict := await puzzles.judge(request.core.computers, found, moves[word]):
            await show_answer(request, found, verdict, series=series)
        else:
            await request.reply_privately(puzzle_screens.busy(request.say))
    elif page.isdecimal():
        settings, say = request.person.settings, request.say
        screen = puzzle_screens.question(found, int(page), settings, say, series=series)
        await turn_in_private(request, screen)
    else:
        raise Refused(Problem.OLD_BUTTON)


async def _set_next(request: Request) -> None:
    """In a new message, so that the last lesson can still be read."""
    person, say = request.person, request.say
    if found := await request.database.read(puzzles.next_for, request.gate, person.id):
        screen = puzzle_screens.question(found, 0, person.settings, say, series=True)
        await request.reply_privately(screen, temporary=False)
    else:
        await request.reply_privately(puzzle_screens.none_due(say))


async def show_answer(
    request: Request, found: Puzzle, verdict: Verdict | None, *, series: bool = False
) -> None:
    await request.database.write(puzzles.note, found, bool(verdict and verdict.right), request.now)
    rows, settings = await _ways_on(request, found, series), request.person.settings
    screen = puzzle_screens.answered(found, verdict, rows, settings, request.say, series=series)
    await turn_in_private(request, screen)


async def _ways_on(request: Request, found: Puzzle, series: bool) -> tuple[Row, Row]:
    review, lesson, say = found.review, found.lesson, request.say
    turning: Row = ()
    leaving: Row = ()
    with contextlib.suppress(Refused):  # A puzzle may be from a match that this chat cannot open.
        _, ticket = await past_table(request)
        turning, leaving = screens.controls(review, lesson, ticket, say)
    if series:
        return (puzzle_screens.next_button(say),), leaving
    if request.in_chat and lesson == (review.lessons or ())[-1]:
        another = await request.database.read(puzzles.next_for, request.gate, request.person.id)
        turning += (puzzle_screens.more_button(say),) if another else ()
    return turning, leaving
