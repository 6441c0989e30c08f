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
from bot.club.membership import note_membership
from bot.computer.pool import ComputerPool
from bot.delivery.outbox import Outbox
from bot.game import BadRules
from bot.languages import Language
from bot.platform.adapter import Responder
from bot.platform.commands import MENU
from bot.platform.events import Command, Event, Sender, ServerLayout
from bot.platform.screen import Screen
from bot.screens import illegal_moves, mishaps, notices, refusals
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

_NAMING_CARDS = frozenset(entry.name for entry in MENU if entry.names_cards)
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
        self._warning_throttle = Throttle(burst=1, seconds=30)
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
                await self._refuse(request, refusals.problem(refused.problem, request.say))
            except RefusedMove as move:
                await self._refuse(request, illegal_moves.explained(move, request.say))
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
            await self._ask_to_slow_down(request, who)
            return
        self._input_throttle.count(who, request.now)
        await self._outbox.moves.catch_up(event.place.channel_id)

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

    async def _ask_to_slow_down(self, request: Request, who: str) -> None:
        """Where that costs a message, one does for a whole flood."""
        notice = notices.too_fast(request.say)
        if await request.responder.reply_ephemeral(notice) or request.press:
            return
        if self._warning_throttle.allows(who, request.now):
            self._warning_throttle.count(who, request.now)
            self._outbox.reply(request.here, notice)

    async def _refuse(self, request: Request, refusal: Screen) -> None:
        """Cards that a player has typed in a group are still in their hand, so they come down."""
        action, message_id = request.event.action, request.event.message_id
        typed_cards = isinstance(action, Command) and action.text and action.name in _NAMING_CARDS
        if typed_cards and message_id and await self._is_playing(request):
            self._outbox.delete(request.here, message_id)
            refusal = mishaps.with_cards_seen(refusal, request.say)
        await request.reply_privately(refusal)

    async def _is_playing(self, request: Request) -> bool:
        with contextlib.suppress(Refused, BrokenTable, NewerTable, Unavailable):
            return request.person.id in (await request.contest()).people
        return False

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
            await self._outbox.moves.follow(channel_id, new_id)

    async def chat_gone(self, platform: str, channel_id: str) -> None:
        with _logging_errors("Closing a chat"):
            await self._reports.chat_gone(platform, channel_id)

    async def membership_changed(
        self, platform: str, channel_id: str, user_id: str, *, removed: bool
    ) -> None:
        with _logging_errors("Following a chat's members"):
            await note_membership(self._gate, platform, channel_id, user_id, removed=removed)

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
