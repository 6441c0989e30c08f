"""One past match: its totals, its record, and each deal's replay and review."""

from dataclasses import replace

from sqlalchemy import Connection

from bot.chat.request import Request
from bot.club import history, reviews
from bot.club.history import PastDeal
from bot.club.reviews import Review
from bot.platform.screen import Screen
from bot.screens import downloads, past_matches
from bot.screens import review as pages
from bot.tables.problems import BrokenTable, Problem, Refused
from bot.tables.table import NO_TURN, Table


async def match(request: Request) -> None:
    table, ticket = await past_table(request)
    past = await request.database.read(history.past_match, table)
    deal = (request.turn or NO_TURN).deal
    screen = past_matches.match(past, table.options.rules, deal, ticket, request.now, request.say)
    await _turn_in_private(request, screen)


async def record(request: Request) -> None:
    table, _ = await past_table(request)
    text = await request.database.read(history.record, table)
    await request.reply_privately(downloads.record(table.id, text, request.say), temporary=False)


async def replay(request: Request) -> None:
    """A step of the replay, or one of the presser's lessons in it."""
    table, ticket = await past_table(request)
    number, at = request.turn or NO_TURN
    past, own = await request.database.read(_deal_and_review, table, number, request.person.id)
    words, screen = request.value.split("-")[1:], None
    if pages.ANALYSE in words or pages.LESSON in words:
        if (own := await _analysed(request, own)) is None:
            return
        screen, at = _lesson_from(request, table, own, at, ticket), 0
    screen = screen or past_matches.replay(
        history.frame(past, at), own, ticket, request.person.settings, request.say
    )
    await _turn_in_private(request, screen)


async def review(request: Request) -> None:
    """The button on a result, which is left as it is."""
    table, ticket = await past_table(request)
    number = (request.turn or NO_TURN).deal
    _, own = await request.database.read(_deal_and_review, table, number, request.person.id)
    if own := await _analysed(request, own):
        screen = _lesson_from(request, table, own, 0, ticket)
        screen = screen or pages.faultless(own, ticket, request.say)
        await request.reply_privately(screen, temporary=False)


async def past_table(request: Request) -> tuple[Table, str]:
    """The table that a button names, if the presser may see its finished deals, and their ticket.

    Every way to such a deal's cards passes here.
    """
    person, chat = request.person, request.chat
    if not (request.tap and request.tap.table_id):
        raise Refused(Problem.OLD_BUTTON)
    try:
        table = await request.gate.get(request.tap.table_id)
    except (Refused, BrokenTable):
        raise Refused(Problem.OLD_BUTTON) from None
    read = request.database.read
    if chat is None:
        offered = request.value.partition("-")[0]
        return table, await read(history.ticket_in_dm, table, person.id, offered)
    if not request.event.place.layout_known:
        chat = replace(chat, server_id="")
    return table, await read(history.ticket_in_chat, table, person.id, chat)


def _deal_and_review(
    connection: Connection, table: Table, number: int, person_id: int
) -> tuple[PastDeal, Review | None]:
    past = history.past_deal(connection, table, number)
    return past, reviews.of_player(connection, table, past, person_id)


async def _analysed(request: Request, own: Review | None) -> Review | None:
    """With its lessons, worked out now if need be. `None` once they have been told to wait."""
    if own is None:
        raise Refused(Problem.NOT_YOUR_DEAL)
    if own.lessons is not None:
        return own
    await request.responder.step_aside()
    lessons = await request.computers.review(own.choices())
    if lessons is None:
        await request.reply_privately(pages.busy(request.say))
        return None
    return await request.database.write(reviews.keep, own, lessons)


def _lesson_from(
    request: Request, table: Table, own: Review, position: int, ticket: str
) -> Screen | None:
    """The first at or after a move, if there is one."""
    found = next((each for each in own.lessons or () if each.position >= position), None)
    if found is None:
        return None
    settings = request.person.settings
    return pages.lesson(own, found, table.options.preset, ticket, settings, request.say)


async def _turn_in_private(request: Request, screen: Screen) -> None:
    """Stepping through a match in a group would spend the budget that its live table needs."""
    if request.chat is None or (request.press and request.press.ephemeral):
        await request.replace_message(screen)
    else:
        await request.reply_privately(screen, temporary=False)
