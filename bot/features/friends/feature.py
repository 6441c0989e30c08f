"""Where friends and guests meet the core."""

from dataclasses import replace
from functools import partial

from bot.chat import finding
from bot.chat.core import Feature, Handler, Route
from bot.chat.request import Request
from bot.delivery.displays import Showing
from bot.features.friends import guests, handlers, screens
from bot.languages import Language, phrase
from bot.platform.commands import MenuEntry, Option
from bot.platform.screen import Screen
from bot.screens.taps import Tap, Verb
from bot.service.gate import Gate
from bot.tables.contest import Contest
from bot.tables.participants import Person
from bot.tables.table import Table

_FRIENDS = Option(
    handlers.OPTION,
    phrase("In a DM, open a table to invite friends to"),
    (("true", phrase("On")),),
)


class FriendsFeature(Feature):
    commands = (MenuEntry("new", "", (_FRIENDS,)),)
    routes = {
        Verb.FRIENDS: Route(handlers.invite_from_practice, finding.table_here),
        Verb.REINVITE: Route(handlers.replace_invitation, finding.table_here),
        Verb.ADMIT: Route(partial(handlers.answer_knock, admitted=True), finding.table_here),
        Verb.REFUSE: Route(partial(handlers.answer_knock, admitted=False), finding.table_here),
    }

    async def take_over(self, request: Request) -> Handler | None:
        verb = request.action.verb
        if verb == Verb.NEW and not request.tapped and handlers.asks_for_friends(request):
            return handlers.new
        asks_to_go = verb == Verb.FORGET and not request.pressed
        return handlers.ask_to_forget if asks_to_go and request.person.is_guest else None

    async def keep_up(self, gate: Gate) -> None:
        await guests.forget_the_idle(gate)

    async def invitation(
        self, request: Request, contest: Contest, screen: Screen, say: Language
    ) -> Screen:
        if not (isinstance(contest, Table) and request.person.id == contest.host_id):
            return screen
        anew = Tap(Verb.REINVITE, contest.id).button(say("Replace the invitation"))
        return replace(screen, rows=((anew,),))

    async def live_screen(self, showing: Showing, screen: Screen) -> Screen:
        table, reader, say = showing.contest, showing.reader, showing.say
        if not isinstance(table, Table) or table.ending:
            return screen
        if table.mode.alone and not (table.started or table.seats[0].dm_closed):
            invite = Tap(Verb.FRIENDS, table.id).button(say("Invite friends"))
            return replace(screen, rows=(*screen.rows[:-1], (*screen.rows[-1], invite)))
        asks = reader.id == table.host_id if isinstance(reader, Person) else not table.started
        uncounted = await guests.keep_from_counting(showing.gate, table)
        return screens.with_guests(screen, table, say, asks=asks, uncounted=uncounted)
