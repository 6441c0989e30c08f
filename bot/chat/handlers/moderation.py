"""Kicking a player, and ending a table."""

from functools import partial

from bot.chat.request import Request
from bot.platform.events import Command
from bot.screens import notices
from bot.screens.names import sanitise
from bot.service import opening
from bot.tables import moderation, seating
from bot.tables.participants import Person
from bot.tables.problems import BrokenTable, Problem, Refused
from bot.tables.table import Table
from bot.tables.views import table_view


async def kick(request: Request) -> None:
    table = await request.table()
    actor, target = await request.actor(table), _target(request, table)
    if target is None and not request.value.strip():
        if not (seating.runs(table, actor) or actor.admin_of):
            raise Refused(Problem.HOST_ONLY)
        others = table.members.keys() - {request.person.id}
        await request.reply(notices.whom_to_kick(table_view(table), others, request.say))
        return
    step = partial(moderation.kick, actor=actor, person_id=target.id if target else 0)
    step(table, request.now)
    assert target is not None
    if _may_hide_a_player(request, table):
        await request.reply(notices.whom_to_kick(table_view(table), {target.id}, request.say))
        return
    await request.change(step)
    await request.replace_message(notices.kicked(target.name, request.say_here))


def _may_hide_a_player(request: Request, table: Table) -> bool:
    """An anonymous admin may be playing for a rating. A tap shows who they are."""
    return table.rated and request.anonymous


def _target(request: Request, table: Table) -> Person | None:
    """By a button, a mention, a reply, a seat number, a username, or the start of just one name."""
    people = [seat.person for seat in table.members.values() if seat.person]
    command, text = request.event.action, request.value.strip()
    if request.tap:
        return _only([person for person in people if str(person.id) == text])
    neighbours = [person for person in people if person.platform == request.person.platform]
    if isinstance(command, Command) and (command.mentions or not text):
        named = command.mentions or (command.replies_to,)
        return _only([person for person in neighbours if person.user_id in named])
    handle = text.lstrip("@＠").casefold()
    by_username = [person for person in neighbours if person.username.casefold() == handle]
    wanted = sanitise(handle)
    if not wanted:
        return None
    by_name = [person for person in people if person.name.casefold() == wanted]
    if text[0] in "@＠":
        return _only(by_username or by_name)
    numbered = {str(number): seat.person for number, seat in enumerate(table.seats, 1)}
    if wanted in numbered:
        return numbered[wanted]
    by_start = [person for person in people if person.name.casefold().startswith(wanted)]
    return _only(by_name or by_username or by_start)


def _only(people: list[Person]) -> Person | None:
    return people[0] if len(people) == 1 else None


async def end(request: Request) -> None:
    try:
        table = await request.table()
    except BrokenTable as broken:
        await _end_broken(request, broken.table_id)
        return
    step = partial(
        moderation.request_end, actor=await request.actor(table), sent_at=request.sent_at
    )
    outcome, command = step(table, request.now), request.event.action
    final = outcome.ending or len(outcome.boards) < len(table.boards)
    maybe_for_another_bot = isinstance(command, Command) and not command.addressed
    if final and (maybe_for_another_bot or _may_hide_a_player(request, table)):
        await request.reply(notices.confirm_end(table.id, request.say_here))
        return
    table = await request.change(step)
    if not table.ending and request.person.id in table.members:
        await request.reply_privately(notices.voted(table_view(table), request.say))
    elif request.press:
        await request.replace_message(notices.done(request.say_here))


async def _end_broken(request: Request, table_id: int) -> None:
    theirs = table_id in (request.person.table_id, request.person.practice_id)
    if request.tap or not (theirs or await request.responder.is_admin()):
        raise Refused(Problem.HOST_ONLY)
    await request.transact(partial(opening.force_close, table_id=table_id))
    await request.reply(notices.force_closed(request.say))
