"""Standings and history, with each past match's totals, record and replays."""

import re
from dataclasses import replace
from functools import partial

from bot.chat.request import Request
from bot.features.club import history, rating, seasons, standings
from bot.features.club.areas import Area
from bot.features.club.queries.aggregates import played_by
from bot.features.club.queries.servers import Server
from bot.features.club.screens import leaderboard, past_matches
from bot.features.club.screens.tabs import CHAMPIONS, OWN_COPY, POST, Query
from bot.features.club.standings import Period
from bot.game import BadRules
from bot.game.presets import DEFAULT_PRESET
from bot.languages import Language
from bot.platform.screen import Screen
from bot.screens import notices
from bot.store import seen_events
from bot.tables.durations import MINUTE
from bot.tables.participants import Chat
from bot.tables.problems import BrokenTable, Problem, Refused
from bot.tables.table import NO_TURN, Table

POSTING_SECONDS = 10 * MINUTE
MATCHES_WAITED_FOR = 200
"""With more, an answer gives a server's old ratings while the new ones are being worked out."""


async def top(request: Request) -> None:
    chat = request.chat
    if chat is None:
        raise Refused(Problem.GROUPS_ONLY)
    query, read = Query.read(request.value), request.database.read
    # A button that names no preset is from before there were others.
    preset = query.preset or (DEFAULT_PRESET if request.tapped else None)
    page, area, now = query.number or 0, _area(request, query), request.now
    await _catch_up_ratings(request, chat)
    board: leaderboard.Board
    if CHAMPIONS in query.flags:
        board = await read(seasons.champions, chat.id, page, now, preset, area)
    else:
        period = query.period or Period.SEASON
        reader = None if POST in query.flags else request.person.id
        board = await read(standings.leaderboard, chat.id, period, page, now, preset, area, reader)

    # Where no reply is ephemeral, the whole chat sees the answer as it is.
    postable = request.ephemeral_replies
    if postable and POST in query.flags:
        await _post(request, chat, board)
        return
    screen = leaderboard.top(board, now, request.say_here, postable=postable)
    await (request.reply if OWN_COPY in query.flags else request.replace_message)(screen)


async def _post(request: Request, chat: Chat, board: leaderboard.Board) -> None:
    if not request.can_post:
        raise Refused(Problem.CANNOT_POST)
    # A chat has one post in each ten minutes, and an admin one from each answer that they get.
    admin = await request.is_admin()
    source = f"{request.message_id} {request.value}" if admin and request.pressed else ""
    if not await not_posted_lately(request, chat, "standings", source):
        await request.reply_privately(leaderboard.posted_lately(request.say))
        return
    say = Language.of(chat.language)
    screen = leaderboard.top(board, request.now, say, postable=False)
    post = leaderboard.posted(screen, board, request.person.name, say)
    refusal = notices.refusal(Problem.CANNOT_POST, request.say)
    request.post(chat, post, if_unreachable=partial(request.reply_privately, refusal))


async def not_posted_lately(request: Request, chat: Chat, kind: str, source: object) -> bool:
    """True once in each ten minutes, for each kind of post and each source."""
    key = f"{kind} {chat.id} {request.now // POSTING_SECONDS} {source}"
    return await request.database.write(seen_events.first_time, chat.platform, key, request.now)


async def stats(request: Request) -> None:
    person, chat, read = request.person, request.chat, request.database.read
    asked, mistakes = re.subn(rf"\b{leaderboard.MISTAKES}\b", "", request.value, flags=re.I)
    query = Query.read(asked)
    if chat:
        area = _area(request, query)
        await _catch_up_ratings(request, chat)
        figures = await read(standings.figures_in_chat, person.id, chat.id, query.preset, area)
    else:
        figures = await read(standings.own_figures, person.id, query.preset)
    screen = leaderboard.stats(person.name, figures, request.say_here, mistakes=bool(mistakes))
    screen = _if_own(request, screen)
    # Whoever taps under someone else's figures gets their own, and leaves those as they are.
    await (request.replace_message if query.number == person.id else request.reply)(screen)


async def matches(request: Request) -> None:
    chat, read = request.chat, request.database.read
    try:
        query = Query.read(request.value)
    except BadRules:
        query = Query()
    if chat:
        area = _area(request, query)
        found = await read(history.listing_in_chat, chat.id, area, query.number or 0)
    else:
        found = await read(history.listing, played_by(request.person.id), query.number or 0)
    screen = past_matches.matches(found, request.now, request.say_here)
    await request.replace_message(_if_own(request, screen))


def _if_own(request: Request, screen: Screen) -> Screen:
    for feature in () if request.chat else request.core.features:
        screen = feature.own_record(request, screen)
    return screen


async def _catch_up_ratings(request: Request, chat: Chat) -> None:
    if chat.server_id:
        await rating.rate_afresh(request.gate, Server.of(chat), MATCHES_WAITED_FOR)


def _area(request: Request, query: Query) -> Area | None:
    """`None` leaves the choice to the standings."""
    from_before_areas = request.tapped and request.value and not query.area
    return Area.CHAT if from_before_areas or not request.layout_known else query.area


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
