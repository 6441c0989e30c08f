"""Invitations, standings, history, and being forgotten."""

import re

from bot.chat.request import Request
from bot.club import forgetting, history, standings
from bot.club.standings import Period
from bot.game.presets import DEFAULT_PRESET
from bot.platform.messenger import Address
from bot.platform.screen import Screen
from bot.screens import downloads, leaderboard, membership, past_matches
from bot.store.aggregates import played_by, shown_in
from bot.tables.options import read_preset
from bot.tables.problems import BrokenTable, Problem, Refused
from bot.tables.table import NO_TURN, Table


async def invite(request: Request) -> None:
    """For this chat's table, or else the sender's own, whose code this chat is not shown."""
    person = request.person
    here = request.chat and request.chat.table_id
    table_id = here or person.table_id
    if not table_id:
        if request.chat or not person.practice_id:
            raise Refused(Problem.NO_TABLE)
        await request.reply(membership.no_guests(request.say))
        return
    code = (await request.gate.get(table_id)).code
    if here:
        await request.reply(membership.invitation(code, request.say_here))
    else:
        await request.reply_privately(membership.invitation(code, request.say), temporary=False)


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


async def forget(request: Request) -> None:
    person = request.person
    if request.press is None:
        await request.reply_privately(
            membership.forget_me(person.user_id, request.say), temporary=False
        )
        return
    # The button names the account and not our id for it. A double tap brings the person back
    # under a new id, and must forget them again.
    confirmed = request.value == membership.confirmation(person.user_id)
    if not (_is_private(request) and (confirmed or request.value == membership.KEEP)):
        raise Refused(Problem.OLD_BUTTON)
    if not confirmed:
        await request.replace_message(membership.kept(request.say))
        return
    # Wiping the file is a lot of work, so nobody may do it over and over.
    who = ("forget", person.user_id)
    if not request.throttle.allows(who, request.now):
        raise Refused(Problem.FORGOTTEN_OFTEN)
    request.throttle.count(who, request.now)
    await request.reports.flush()
    for message in await forgetting.forget(request.gate, person.id):
        request.outbox.delete(Address(message.channel_id, private=True), message.message_id)
    request.held_replies.pop(person.id, None)
    await request.replace_message(membership.forgotten(request.say))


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
    if _is_private(request):
        await request.replace_message(screen)
    else:
        await request.reply_privately(screen, temporary=False)


def _is_private(request: Request) -> bool:
    return request.chat is None or bool(request.press and request.press.ephemeral)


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
