"""The way in for every event, and the one boundary at which errors become replies."""

import contextlib
import logging
from collections.abc import Iterator

from bot.bounded_dict import BoundedDict
from bot.chat import finding, senders
from bot.chat.finding import Ambiguous
from bot.chat.handlers import games
from bot.chat.parsing import parse
from bot.chat.request import Repeated, Request
from bot.chat.routes import ROUTES
from bot.chat.suggestions import suggestions
from bot.chat.throttle import Throttle
from bot.computer.pool import ComputerPool
from bot.delivery.outbox import Outbox
from bot.game import BadRules
from bot.languages import Language
from bot.platform.adapter import Responder
from bot.platform.events import Event, Sender, ServerLayout
from bot.platform.screen import Screen
from bot.screens import illegal_moves, notices, refusals
from bot.screens.taps import Tap, Verb
from bot.service.gate import Gate
from bot.service.reports import Reports
from bot.store import people
from bot.store.errors import Unavailable
from bot.tables import turns
from bot.tables.participants import Person
from bot.tables.problems import BrokenDeal, BrokenTable, NewerTable, Refused
from bot.tables.turns import RefusedMove

log = logging.getLogger(__name__)

_UNREADABLE = {
    BrokenTable: notices.broken,
    BrokenDeal: notices.broken_deal,
    NewerTable: notices.newer,
}


class Router:
    """The `EventHandler` for one platform."""

    def __init__(
        self, gate: Gate, reports: Reports, computers: ComputerPool, outbox: Outbox
    ) -> None:
        self._gate = gate
        self._reports = reports
        self._computers = computers
        self._outbox = outbox
        self._input_throttle = Throttle(burst=40, seconds=0.2)
        self._slow_throttle = Throttle(burst=5, seconds=120)
        self._held_replies: BoundedDict[int, Screen] = BoundedDict(500)
        self._seen: BoundedDict[str, None] = BoundedDict(2000)
        """So that a quick repeat is not even answered. The database stops one from acting."""

    async def handle(self, event: Event, responder: Responder) -> None:
        if event.id in self._seen:
            return
        self._seen[event.id] = None
        request = Request(
            event=event,
            responder=responder,
            outbox=self._outbox,
            held_replies=self._held_replies,
            person=Person(0, event.platform, "", "", event.sender.locale if event.sender else ""),
            gate=self._gate,
            reports=self._reports,
            computers=self._computers,
            throttle=self._slow_throttle,
            sent_at=event.sent_at or self._gate.clock.now(),
        )
        with _logging_errors("A reply"):
            try:
                await self._dispatch(request)
            except Repeated:
                pass
            except Refused as refused:
                await request.reply_privately(refusals.problem(refused.problem, request.say))
            except RefusedMove as move:
                await request.reply_privately(illegal_moves.explained(move, request.say))
            except BadRules as error:
                await request.reply_privately(refusals.bad_option(error, request.say))
            except (BrokenTable, BrokenDeal, NewerTable) as error:
                log.error("%s", error)
                await request.reply_privately(_UNREADABLE[type(error)](request.say))
            except Unavailable:
                await request.reply(notices.unavailable(request.say))
            except Exception:
                log.exception("An event failed, at table %s", request.meant_id)
                await request.reply(notices.bug(request.say))

    async def _dispatch(self, request: Request) -> None:
        event = request.event
        who = event.sender.id if event.sender else event.place.channel_id
        if not self._input_throttle.allows(who, request.now):
            await request.responder.reply_ephemeral(notices.too_fast(request.say))
            return
        self._input_throttle.count(who, request.now)

        tap = Tap.read(request.press.data) if request.press else None
        table_id = 0
        if tap and ROUTES[tap.verb].names_turn:
            table_id, request.must_record = tap.table_id, False
        if event.sender:
            request.person = await senders.person_of(event, event.sender, self._gate, table_id)
        request.chat = await senders.chat_of(event, request.person, self._gate)

        parsed = parse(event)
        request.value, request.options, request.tap = parsed.value, parsed.options, parsed.tap
        if parsed.route is None:
            await request.reply_privately(notices.unknown_command(request.say))
        elif request.anonymous and not ROUTES[parsed.route].anonymous:
            await request.reply(notices.anonymous(request.say))
        else:
            await self._follow(parsed.route, request, bare=parsed.bare)

    async def _follow(self, name: str, request: Request, *, bare: bool) -> None:
        """Find the table or tournament that a request is for, and call the handler for that."""
        route = ROUTES[name]
        try:
            request.meant_id = await route.finds(request)
        except Ambiguous as ambiguous:
            await games.ask_which(request, name, ambiguous.contests)
            return
        handler = route.handler
        if request.meant_id is None:
            handler = ROUTES[Verb.HELP].handler if bare else handler
        elif await self._gate.is_tournament(request.meant_id):
            if route.in_tournament:
                handler = route.in_tournament
            else:
                request.meant_id = await finding.tournament_table(request)
        await handler(request)

    async def suggest(self, platform: str, sender: Sender, text: str) -> list[tuple[str, str]]:
        with _logging_errors("A suggestion"), contextlib.suppress(Refused, BrokenTable, NewerTable):
            person = await self._gate.database.read(people.find, platform, sender.id)
            theirs = await finding.contests_of(self._gate, person) if person else []
            if person and len(waiting := finding.waiting_for(person.id, theirs)) == 1:
                table = waiting[0]
                cards = turns.view_on_turn(table, person.id)
                return suggestions(cards, text, table.options.preset, Language.of(person.tag))
        return []

    async def chat_moved(self, platform: str, channel_id: str, new_id: str) -> None:
        with _logging_errors("Following a chat"):
            await self._reports.chat_moved(platform, channel_id, new_id)

    async def chat_gone(self, platform: str, channel_id: str) -> None:
        with _logging_errors("Closing a chat"):
            await self._reports.chat_gone(platform, channel_id)

    async def server_changed(self, platform: str, layout: ServerLayout) -> bool:
        with _logging_errors("Following a server"), contextlib.suppress(Unavailable):
            await senders.note_server(platform, layout, self._gate)
            return True
        return False

    async def dm_closed(self, platform: str, user_id: str) -> None:
        with _logging_errors("Closing a DM"):
            await self._reports.dm_closed(platform, user_id)


@contextlib.contextmanager
def _logging_errors(what: str) -> Iterator[None]:
    try:
        yield
    except Exception:
        log.exception("%s failed", what)
