"""Opening, joining, leaving and ending a table."""

import contextlib
import re
import unicodedata
from functools import partial

from bot.chat.request import Request
from bot.delivery.wanted import address_of
from bot.game import BadRules
from bot.screens import notices
from bot.screens.languages import Language
from bot.screens.names import plain
from bot.screens.taps import Tap, Verb
from bot.store import tables as rows
from bot.store.chats import Chat
from bot.store.people import Person
from bot.tables import seating, turns
from bot.tables.options import Options
from bot.tables.problems import BrokenTable, Problem, Refused
from bot.tables.table import Pause, Table
from bot.tables.views import table_view

_SHORTHANDS = {"3": "players", "4": "players", "30": "cap", "50": "cap", "100": "cap"}


async def new(request: Request) -> None:
    person, chat, voice = request.person, request.chat, request.voice
    if request.tap:
        # The help screen's button opens a practice table, wherever it is pressed.
        chat = None
        if voice.needs_dm:
            await voice.lead_to_dm(request.tap)
            return
    if chat and not voice.event.place.can_post:
        raise Refused(Problem.CANNOT_POST)
    if chat and chat.table_id:
        await request.change(partial(seating.make_way, person_id=person.id))
    if person.table_id:
        raise Refused(Problem.SEATED_ELSEWHERE)
    options = Options.of((chat or person).options).amended(_typed_options(request))
    await request.services.tables.open(await _trying_dm_again(request), chat, options)
    if chat:
        await _set_practice_aside(request)
    elif request.chat:
        await voice.confide(notices.practice_by_dm(request.say))


def _typed_options(request: Request) -> dict[str, str]:
    """Options given by name, or typed as in `/new players=3 cap 50` or just `/new 3 50`."""
    typed = dict(request.options)
    words = iter(re.findall(r"[^\s=:,]+", unicodedata.normalize("NFKC", request.value).lower()))
    for word in words:
        if word in _SHORTHANDS:
            typed[_SHORTHANDS[word]] = word
        else:
            typed[word.replace("-", "_")] = next(words, "")
    return typed


async def join(request: Request) -> None:
    table, chat = await _table_to_join(request)
    if request.voice.needs_dm:
        # Any refusal is better heard now than after the trip to the DM.
        if request.person.id not in table.members:
            seating.join(table, request.now, request.person, chat)
        if chat:
            await request.services.tables.change(table.id, lambda t, _: seating.add_board(t, chat))
        invitation = f"{table.code}-{chat.id}" if chat else table.code
        await request.voice.lead_to_dm(Tap(Verb.JOIN, value=invitation))
        return
    person = await _trying_dm_again(request)
    if request.tap and person.id in table.members and request.press is None:
        return  # They came by the link only to open the DM, and their panel is on its way.
    await request.services.tables.change(table.id, partial(seating.join, person=person, chat=chat))
    await _set_practice_aside(request)


async def _table_to_join(request: Request) -> tuple[Table, Chat | None]:
    """The table, and the group that the person joins it from."""
    if not request.value.strip():
        return await request.table(), request.chat
    services, who = request.services, (request.person.platform, request.person.user_id)
    if not services.wrong_codes.allows(who, request.now):
        raise Refused(Problem.TOO_MANY_CODES)
    # A link made for someone in a group also names that group.
    code, _, origin = request.value.partition("-") if request.tap else (request.value, "", "")
    code = re.sub("[^A-Z0-9]", "", unicodedata.normalize("NFKC", code).upper())
    table_id = await services.database.read(rows.with_code, code)
    if table_id is None:
        services.wrong_codes.count(who, request.now)
        raise Refused(Problem.BAD_CODE)
    if request.chat and not request.voice.event.place.can_post:
        raise Refused(Problem.CANNOT_POST)
    table = await services.tables.get(table_id)
    chats = (board.chat for board in table.boards if board.chat.platform == request.person.platform)
    return table, next((chat for chat in chats if str(chat.id) == origin), request.chat)


async def _trying_dm_again(request: Request) -> Person:
    """Sitting down is the moment to find out whether a closed DM has been opened."""
    if request.person.dm_closed and request.voice.line.whispers:
        return await request.services.directory.amend_person(request.person, dm_closed=False)
    return request.person


async def _set_practice_aside(request: Request) -> None:
    if practice_id := request.person.practice_id:
        with contextlib.suppress(BrokenTable):
            await request.services.tables.change(
                practice_id, lambda table, now: turns.pause(table, Pause.SET_ASIDE, now)
            )


async def set_option(request: Request) -> None:
    actor = await request.actor(await request.table())
    words = request.value.split("-")
    try:
        await request.change(
            partial(
                seating.set_options,
                actor=actor,
                typed=dict(zip(words[::2], words[1::2], strict=False)),
            )
        )
    except BadRules as error:
        if error.problem in ("option", "value"):
            raise Refused(Problem.OLD_BUTTON) from None
        raise


async def deal(request: Request) -> None:
    table = await request.table()
    if request.voice.needs_dm and request.person.id in table.members and table.match is None:
        await request.voice.lead_to_dm(Tap(Verb.HAND, table.id))
        return
    await request.change(partial(seating.start, actor=await request.actor(table)))


async def rematch(request: Request) -> None:
    old = await request.table()
    if old.practice and request.person.table_id:
        raise Refused(Problem.SEATED_ELSEWHERE)
    await request.services.tables.rematch(old.id, await _trying_dm_again(request))
    if not old.practice:
        await _set_practice_aside(request)


async def leave(request: Request) -> None:
    # The command means the sender's own table wherever it is sent, or they could be stuck at
    # one whose chat they can no longer reach.
    table_id = request.table_id if request.tap else request.person.table_id or request.table_id
    table = await request.services.tables.change(
        table_id, partial(seating.leave, person_id=request.person.id)
    )
    on_the_lobby = request.press and request.chat and table.match is None
    if not (table.practice or on_the_lobby):
        await request.voice.confide(notices.left(table_view(table), request.say))


async def kick(request: Request) -> None:
    table = await request.table()
    actor = await request.actor(table)
    if not request.value.strip():
        if not (seating.runs(table, actor) or actor.admin_of):
            raise Refused(Problem.HOST_ONLY)
        screen = notices.whom_to_kick(table_view(table), request.person.id, request.say)
        await request.voice.show(screen)
        return
    target = _find_player(table, request.value, by_id=request.tap is not None)
    await request.change(partial(seating.kick, actor=actor, person_id=target.id if target else 0))
    if target and target.platform == request.person.platform and target.dm_id:
        request.voice.line.post.reply(address_of(target), notices.removed(Language.of(target.tag)))
    await request.voice.turn_page(notices.kicked(target.name if target else "", request.say))


def _find_player(table: Table, text: str, *, by_id: bool) -> Person | None:
    """By a button's person id, a seat number, or the start of just one name."""
    people = [seat.person for seat in table.members.values() if seat.person]
    if by_id:
        return next((person for person in people if str(person.id) == text), None)
    wanted = plain(text.strip().lstrip("@")).casefold()
    numbered = {str(number): seat.person for number, seat in enumerate(table.seats, 1)}
    if wanted in numbered:
        return numbered[wanted]
    exact = [person for person in people if person.name.casefold() == wanted]
    found = exact or [person for person in people if person.name.casefold().startswith(wanted)]
    return found[0] if wanted and len(found) == 1 else None


async def end(request: Request) -> None:
    try:
        actor = await request.actor(await request.table())
    except BrokenTable as broken:
        theirs = broken.table_id in (request.person.table_id, request.person.practice_id)
        if request.tap or not (theirs or await request.voice.responder.is_admin()):
            raise Refused(Problem.HOST_ONLY) from None
        await request.services.tables.scrap(broken.table_id)
        await request.voice.show(notices.scrapped(request.say))
        return
    table = await request.change(partial(seating.request_end, actor=actor))
    if not table.ending and request.person.id in table.members:
        await request.voice.confide(notices.voted(table_view(table), request.say))
