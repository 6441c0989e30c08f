"""The way in for every event, and the one boundary at which errors become answers."""

import contextlib
import logging
import re
from collections.abc import Iterator
from dataclasses import replace

from bot.bounded_dict import BoundedDict
from bot.chat import senders
from bot.chat.command_words import command_for
from bot.chat.replier import Line, Voice
from bot.chat.request import Request, Services
from bot.chat.routes import BY_LINK, NEED_NO_SEAT, ROUTES, SAFE_TO_REPEAT
from bot.chat.suggestions import suggestions
from bot.chat.throttle import Throttle
from bot.game import BadRules
from bot.languages import Language
from bot.platform.adapter import Responder
from bot.platform.commands import MENU
from bot.platform.events import Command, Event, Press, Sender, Typed
from bot.platform.messenger import Letter
from bot.screens import notices, refusals
from bot.screens.taps import Tap, Verb
from bot.store import people, seen_events
from bot.store.errors import Unavailable
from bot.tables import turns
from bot.tables.participants import Person
from bot.tables.problems import BrokenDeal, BrokenTable, NewerTable, Problem, Refused

log = logging.getLogger(__name__)

_COMMANDS = frozenset(entry.name for entry in MENU)
_INVITATION = re.compile(r"[/／]join(?:@\w+)?\s+([a-z0-9]{8})\b", re.ASCII | re.IGNORECASE)


class Router:
    """The `EventHandler` for one platform."""

    def __init__(self, services: Services, line: Line) -> None:
        self._services = services
        self._line = line
        self._input = Throttle(burst=40, seconds=0.2)
        self._seen: BoundedDict[str, None] = BoundedDict(5000)

    async def handle(self, event: Event, responder: Responder) -> None:
        if event.id in self._seen:
            return
        self._seen[event.id] = None
        event = replace(event, sent_at=event.sent_at or self._services.tables.clock.now())
        voice = Voice(event, responder, self._line)
        with _logging_faults("An answer"):
            try:
                await self._obey(voice)
            except Refused as refused:
                await voice.confide(refusals.problem(refused.problem, voice.say))
            except BadRules as error:
                await voice.confide(refusals.bad_option(error, voice.say))
            except BrokenTable as broken:
                log.error("Table %d cannot be read", broken.table_id)
                await voice.confide(notices.broken(voice.say))
            except BrokenDeal as broken:
                log.error("%s", broken)
                await voice.confide(notices.broken_deal(voice.say))
            except NewerTable as newer:
                log.error("%s", newer)
                await voice.confide(notices.newer(voice.say))
            except Unavailable:
                await voice.show(notices.unavailable(voice.say))
            except Exception:
                log.exception(
                    "An event failed, from a player at table %s",
                    voice.person and voice.person.table_id,
                )
                await voice.show(notices.bug(voice.say))

    async def _obey(self, voice: Voice) -> None:
        event, services = voice.event, self._services
        database, now = services.database, services.tables.clock.now()
        who = event.sender.id if event.sender else event.place.channel_id
        if not self._input.allows(who, now):
            await voice.responder.reply_ephemeral(Letter(notices.too_fast(voice.say)))
            return
        self._input.count(who, now)

        if event.sender:
            voice.person = await senders.person_of(event, event.sender, services)
        voice.chat = await senders.chat_of(event, voice.person, services)
        person = voice.person or Person(0, event.platform, user_id="", name="")
        name, request = _read(event.action, Request(services, voice, person, voice.chat))
        repeatable = request.tap and request.tap.verb in SAFE_TO_REPEAT
        if not (
            repeatable
            or await database.write(seen_events.first_time, event.platform, event.id, now)
        ):
            return
        if name is None:
            await voice.confide(notices.unknown_command(voice.say))
        elif request.anonymous and name not in NEED_NO_SEAT:
            await voice.show(notices.anonymous(voice.say))
        else:
            await ROUTES[name](request)

    async def suggest(self, platform: str, sender: Sender, text: str) -> list[tuple[str, str]]:
        with _logging_faults("A suggestion"), contextlib.suppress(Refused, BrokenTable, NewerTable):
            person = await self._services.database.read(people.find, platform, sender.id)
            if person and (table_id := person.table_id or person.practice_id):
                cards = turns.view_on_turn(await self._services.tables.get(table_id), person.id)
                return suggestions(cards, text, Language.of(person.tag))
        return []

    async def chat_moved(self, platform: str, channel_id: str, new_id: str) -> None:
        with _logging_faults("Following a chat"):
            await self._services.directory.move_channel(platform, channel_id, new_id)

    async def chat_gone(self, platform: str, channel_id: str) -> None:
        with _logging_faults("Closing a chat"):
            await self._services.directory.close_channel(platform, channel_id)

    async def dm_closed(self, platform: str, user_id: str) -> None:
        with _logging_faults("Closing a DM"):
            if person := await self._services.database.read(people.find, platform, user_id):
                await self._services.directory.amend_person(person, dm_closed=True)


def _read(action: Command | Press | Typed, bare: Request) -> tuple[str | None, Request]:
    """The route that an action asks for, and its request."""
    if isinstance(action, Typed):
        action = _command_in(action) or action
    if isinstance(action, Typed):
        playing = bare.nearest_table_id is not None
        return (Verb.PLAY if playing else Verb.HELP), replace(bare, value=action.text)
    if isinstance(action, Press):
        tap = Tap.read(action.data)
        if tap is None:
            raise Refused(Problem.OLD_BUTTON)
    elif action.name == "start":
        tap = Tap.read(action.text.strip())
        if tap is None or tap.verb not in BY_LINK or bare.chat:
            return (Verb.HELP if bare.chat else Verb.ANSWER), bare
    else:
        known = action.name if action.name in _COMMANDS else None
        return known, replace(bare, value=action.text, options=action.options)
    return tap.verb, replace(bare, value=tap.value, tap=tap)


def _command_in(typed: Typed) -> Command | None:
    if invitation := _INVITATION.search(typed.text):
        return Command("join", invitation[1])
    if typed.forwarded:
        # Another person wrote it, at another time.
        raise Refused(Problem.FORWARDED)
    if typed.text.lstrip().startswith(("/", "／")):
        # A pasted command reaches Discord's DMs as mere text.
        name, _, text = " ".join(typed.text.split())[1:].partition(" ")
        return Command(name.lower(), text)
    word = command_for(typed.text)
    return Command(word) if word else None


@contextlib.contextmanager
def _logging_faults(what: str) -> Iterator[None]:
    try:
        yield
    except Exception:
        log.exception("%s failed", what)
