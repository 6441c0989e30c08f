"""Standings and history."""

import re

from bot.chat.request import Request
from bot.club import history, standings
from bot.club.standings import Period
from bot.game.presets import DEFAULT_PRESET
from bot.platform.screen import Screen
from bot.screens import downloads, leaderboard, past_matches
from bot.store.aggregates import played_by, shown_in
from bot.tables.options import read_preset
from bot.tables.problems import BrokenTable, Problem, Refused
from bot.tables.table import NO_TURN, Table


async def top(request: Request) -> None:
    if request.chat is None:
        raise Refused(Problem.GROUPS_ONLY)
    preset, period, page = _asked_for(request.value)
    if request.tap and not preset:
        preset = DEFAULT_PRESET  # The button is from before there were others.
    board = await request.database.read(
        standings.leaderboard, request.chat.id, period, page, request.now, preset
    )
    await request.replace_message(leaderboard.top(board, request.say_here))


async def stats(request: Request) -> None:
    person, chat, database = request.person, request.chat, request.database
    preset, _, owner_id = _asked_for(request.value)
    if chat:
        figures = await database.read(standings.figures_in_chat, person.id, chat.id, preset)
    else:
        figures = await database.read(standings.own_figures, person.id, preset)
    screen = leaderboard.stats(person.name, figures, request.say_here, in_chat=bool(chat))
    # Whoever taps under someone else's figures gets their own, and leaves those as they are.
    await (request.replace_message if owner_id == person.id else request.reply)(screen)


async def matches(request: Request) -> None:
    chat = request.chat
    scope = shown_in(chat.id) if chat else played_by(request.person.id)
    found = await request.database.read(history.listing, scope, _page_number(request.value))
    await request.replace_message(
        past_matches.matches(found, request.now, request.say_here, in_chat=bool(chat))
    )


async def match(request: Request) -> None:
    table, ticket = await _past_table(request)
    past = await request.database.read(history.past_match, table)
    deal = (request.turn or NO_TURN).deal
    screen = past_matches.match(past, table.options.rules, deal, ticket, request.now, request.say)
    await _turn_in_private(request, screen)


async def replay(request: Request) -> None:
    table, ticket = await _past_table(request)
    number, step = request.turn or NO_TURN
    frame = await request.database.read(history.frame, table, number, step)
    screen = past_matches.replay(frame, ticket, request.person.settings, request.say)
    await _turn_in_private(request, screen)


async def record(request: Request) -> None:
    table, _ = await _past_table(request)
    text = await request.database.read(history.record, table)
    await request.reply_privately(downloads.record(table.id, text, request.say), temporary=False)


async def _past_table(request: Request) -> tuple[Table, str]:
    """The table that a button names, if the presser may see it, and their ticket to it."""
    person, chat = request.person, request.chat
    if not (request.tap and request.tap.table_id):
        raise Refused(Problem.OLD_BUTTON)
    try:
        table = await request.gate.get(request.tap.table_id)
    except (Refused, BrokenTable):
        raise Refused(Problem.OLD_BUTTON) from None
    offered = request.value.partition("-")[0]
    chat_id = chat.id if chat else None
    if not await request.database.read(history.may_see, table, person.id, chat_id, offered):
        raise Refused(Problem.OLD_BUTTON)
    return table, history.ticket(table, person.id)


async def _turn_in_private(request: Request, screen: Screen) -> None:
    """Stepping through a match in a group would spend the budget that its live table needs."""
    if request.chat is None or (request.press and request.press.ephemeral):
        await request.replace_message(screen)
    else:
        await request.reply_privately(screen, temporary=False)


def _asked_for(text: str) -> tuple[str | None, Period, int]:
    """A preset, a period and a number, in any order, as typed or tapped. Raises `BadRules`."""
    name, period, number = [], Period.MONTH, 0
    for word in text.lower().replace("-", " ").split():
        if word in list(Period):
            period = Period(word)
        elif re.fullmatch("[0-9]{1,9}", word):
            number = int(word)
        else:
            name.append(word)
    return read_preset(" ".join(name)) if name else None, period, number


def _page_number(text: str) -> int:
    return int(text) if re.fullmatch("[0-9]{1,6}", text) else 0
