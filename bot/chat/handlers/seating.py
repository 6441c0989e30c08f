"""Opening, joining and leaving a table."""

import contextlib
import re
import unicodedata
from functools import partial

from bot.chat.request import Request
from bot.game import BadRules
from bot.screens import notices
from bot.screens.taps import Tap, Verb
from bot.store import tables as rows
from bot.tables import boards, seating, turns
from bot.tables.options import Options
from bot.tables.participants import Chat, Person
from bot.tables.problems import BrokenTable, NewerTable, Problem, Refused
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
    options = Options.of((chat or person).options).amended(_typed_options(request))
    await request.services.tables.open(
        person if person.table_id else await _trying_dm_again(request), chat, options
    )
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
            if request.person.table_id:
                raise Refused(Problem.SEATED_ELSEWHERE)
        if chat:
            await request.services.tables.change(table.id, lambda t, _: boards.add_board(t, chat))
        invitation = f"{table.code}-{boards.link_key(table, chat)}" if chat else table.code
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
    # A link made for someone in a group also proves that group.
    code, _, origin = request.value.partition("-") if request.tap else (request.value, "", "")
    code = re.sub("[^A-Z0-9]", "", unicodedata.normalize("NFKC", code).upper())
    table_id = await services.database.read(rows.with_code, code)
    if table_id is None:
        services.wrong_codes.count(who, request.now)
        raise Refused(Problem.BAD_CODE)
    if request.chat and not request.voice.event.place.can_post:
        raise Refused(Problem.CANNOT_POST)
    table = await services.tables.get(table_id)
    return table, boards.linked_chat(table, origin) or request.chat


async def _trying_dm_again(request: Request) -> Person:
    """Sitting down is the moment to find out whether a closed DM has been opened."""
    if request.person.dm_closed and request.voice.line.whispers:
        return await request.services.directory.amend_person(request.person, dm_closed=False)
    return request.person


async def _set_practice_aside(request: Request) -> None:
    if practice_id := request.person.practice_id:
        with contextlib.suppress(BrokenTable, NewerTable):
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
    table, chat = await request.table(), request.chat
    by_link = request.tap and not request.press
    if by_link and not boards.linked_chat(table, request.value):
        raise Refused(Problem.OLD_BUTTON)
    step = partial(seating.start, actor=await request.actor(table))
    if chat and request.voice.needs_dm and request.person.id == table.host_id:
        step(table, request.now)  # Any refusal is better heard now than after the trip to the DM.
        await request.voice.lead_to_dm(Tap(Verb.DEAL, table.id, boards.link_key(table, chat)))
    else:
        await request.services.tables.change(table.id, step)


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
    table = await request.change(partial(seating.leave, person_id=request.person.id), table_id)
    on_the_lobby = request.press and request.chat and table.match is None
    if not (table.practice or on_the_lobby):
        await request.voice.confide(notices.left(table_view(table), request.say))
