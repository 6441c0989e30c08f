"""Opening a table from a DM, replacing an invitation, and answering a guest's knock."""

import re
from dataclasses import replace
from functools import partial

from bot.chat.handlers import membership, seating
from bot.chat.request import Request
from bot.features.friends import door, queries, screens
from bot.service import opening
from bot.service.gate import Transaction
from bot.store import tables
from bot.tables import turns
from bot.tables.contest import Ending
from bot.tables.mode import Ability
from bot.tables.options import Options, parse_options
from bot.tables.participants import Person
from bot.tables.problems import Problem, Refused
from bot.tables.seating import require_lobby
from bot.tables.table import Table

OPTION = "friends"
_WORD = re.compile(
    r"(?<![a-z])(?:with\s+)?friends?(?![a-z])(?:\s*[=:]\s*(?:on|true|yes))?|[和同跟]?(?:朋友|好友)",
    re.IGNORECASE,
)


def asks_for_friends(request: Request) -> bool:
    return OPTION in request.action.options or bool(_WORD.search(request.value))


async def new(request: Request) -> None:
    """In a group every table is for friends, so there the word changes nothing."""
    named = {name: value for name, value in request.action.options.items() if name != OPTION}
    request.action = replace(request.action, value=_WORD.sub(" ", request.value), options=named)
    if request.chat:
        await seating.new(request)
        return
    usual = _for_company(Options.following(request.person.options))
    options = usual.amended({**named, **parse_options(request.value)})
    open_it = partial(opening.open_table, chat=None, options=options, asked_at=request.sent_at)
    await _invite_to(request, await seating.sit_down(request, open_it))


async def invite_from_practice(request: Request) -> None:
    """The new table takes the place of that lobby, and keeps its rules."""
    table_id = (await request.table()).id

    def open_it(tx: Transaction, host: Person) -> Table:
        practice = tx.load(table_id)
        require_lobby(practice)
        if not practice.mode.alone:
            raise Refused(Problem.OLD_BUTTON)
        tx.apply(practice, lambda table, now: turns.end(table, Ending.REPLACED, now))
        return opening.open_table(tx, host, None, _for_company(practice.options))

    await _invite_to(request, await seating.sit_down(request, open_it))


def _for_company(options: Options) -> Options:
    """Without what practice fixes: no clock, hints and the counter."""
    return Options(options.rules, level=options.level, preset=options.preset)


async def _invite_to(request: Request, table: Table) -> None:
    request.meant_id = table.id
    await membership.invite(request)


async def replace_invitation(request: Request) -> None:
    """Its code and its links all stop working."""
    actor = await request.actor(await request.table())

    def withdraw(tx: Transaction) -> None:
        table = tx.load(request.table_id)
        table.mode.require(Ability.MANAGE)
        if table.mode.alone or not table.is_run_by(actor):
            raise Refused(Problem.HOST_ONLY)
        queries.withdraw(tx.connection, queries.sitting_of(table))
        if not table.ending:
            tables.save(tx.connection, table.id, code=opening.new_code())
        tx.save(table, table.with_line(knocking=()))

    await request.transact(withdraw)
    await request.replace_message(screens.replaced(request.say))
    if request.in_chat:
        await membership.invite(request)


async def answer_knock(request: Request, *, admitted: bool) -> None:
    if not request.value.isdecimal():
        raise Refused(Problem.OLD_BUTTON)
    actor = await request.actor(await request.table())
    step = partial(door.answer, actor=actor, person_id=int(request.value), admitted=admitted)
    await request.change(step)


async def ask_to_forget(request: Request) -> None:
    await request.reply(screens.forget_guest(request.person, request.say))
