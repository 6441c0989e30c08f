"""One of the reader's own mistakes as a puzzle: the question, and then the verdict and reason."""

from collections.abc import Callable

from adapters.web import protocol
from adapters.web.analysis import board
from adapters.web.analysis.desk import Desk
from adapters.web.request import PageRequest
from bot.computer.review import Verdict
from bot.features.club.handlers import past_table
from bot.features.coach import puzzle_screens, puzzles, screens
from bot.features.coach.puzzles import Puzzle
from bot.game import IllegalMove, Move
from bot.languages import Language
from bot.screens.kind_names import kind_name
from bot.screens.names import names
from bot.screens.taps import cards_in_value, cards_value
from bot.tables.participants import Person
from bot.tables.problems import Problem, Refused
from bot.tables.table import NO_TURN
from bot.tables.turns import RefusedMove


async def set_next(request: PageRequest, sees: Callable[[int], bool]) -> None:
    """From among the tables that the page's session `sees`."""
    found = await request.database.read(puzzles.next_for, request.gate, request.person.id, sees)
    if found:
        request.messages.append(_question(found, request.person, request.say, series=True))
    else:
        await request.reply_privately(puzzle_screens.none_due(request.say))


async def answer(request: PageRequest, desk: Desk) -> None:
    """A tap's value is a move, or gives up. With none, it asks for the question."""
    (table, _), person, say = await past_table(request), request.person, request.say
    found = await request.database.read(puzzles.at, table, request.turn or NO_TURN, person.id)
    if not request.value:
        request.messages.append(_question(found, person, say, series=False))
        return
    verdict = None
    if request.value != puzzle_screens.SHOW:
        move = _move(found, request.value)
        await request.step_aside()
        async with desk.thinking:
            verdict = await puzzles.judge(request.core.computers, found, move)
        if verdict is None:
            await request.reply_privately(puzzle_screens.busy(say))
            return
    await request.database.write(puzzles.note, found, bool(verdict and verdict.right), request.now)
    request.messages.append(_solution(found, verdict, request.now, say))


def _move(found: Puzzle, value: str) -> Move:
    """An illegal one is explained as it would be at the table, and is no answer."""
    try:
        cards = None if value == cards_value(None) else cards_in_value(value)
    except ValueError:
        raise Refused(Problem.OLD_BUTTON) from None
    try:
        return found.view.check(cards)
    except IllegalMove as illegal:
        raise RefusedMove(illegal, found.view, found.table) from None


def _question(found: Puzzle, reader: Person, say: Language, *, series: bool) -> protocol.Puzzle:
    """It holds only what its player knew then, and nothing that depends on the answer."""
    view, past, preset = found.view, found.review.past, found.table.options.preset
    seats = board.seats(past, view.public.counts, {view.seat: board.hand_codes(view, reader)}, say)
    plays = [
        protocol.Play(
            cards=board.move_codes(play),
            label=say("Play this {kind}", kind=kind_name(play.kind, preset, say)),
        )
        for play in view.plays()
    ]
    return protocol.Puzzle(
        table=past.table_id,
        deal=past.number,
        position=found.lesson.position,
        seats=seats,
        you=view.seat,
        step=board.step(view.public, names(past.players, say), preset, say),
        played=board.move_codes(found.lesson.played),
        plays=plays,
        may_pass=None in view.legal(),
        two_colours=reader.settings.two_colours,
        series=series,
    )


def _solution(
    found: Puzzle, verdict: Verdict | None, now: float, say: Language
) -> protocol.Solution:
    lesson, table = found.lesson, found.table
    return protocol.Solution(
        table=table.id,
        deal=found.turn.deal,
        position=lesson.position,
        right=verdict.right if verdict else None,
        verdict=puzzle_screens.verdict_text(found, verdict, say) if verdict else "",
        better=board.move_codes(lesson.better),
        mark=board.mark(lesson, say),
        reason=screens.reason(found.review, lesson, table.options.preset, say),
        no_retry=board.why_no_retry(table, now, say),
    )
