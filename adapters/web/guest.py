"""A player who came by an invitation, and has nothing but their page."""

import contextlib
from functools import partial

from adapters.web.denials import Denial
from adapters.web.player import Player
from adapters.web.protocol import Control, State
from adapters.web.readers import Past
from adapters.web.request import PageRequest
from adapters.web.screens.advice import for_a_guest
from bot.chat.actions import Action
from bot.features.friends import door
from bot.languages import Language, phrase
from bot.screens.membership import confirmation
from bot.screens.taps import Tap, Verb
from bot.store.errors import Unavailable
from bot.tables.participants import Person
from bot.tables.table import Table

LEFT = Denial(phrase("To sit down again, open the host's invitation."), stored=True)
REMOVED = Denial(
    phrase("The host has removed you from this table, or not let you in."), stored=True
)
HANDED_OVER = Denial(phrase("The host has handed your seat to another phone."), stored=True)
FORGOTTEN = Denial(
    phrase("To play again, open the host's invitation."), phrase("Your name has been erased")
)


def why_out(table: Table, guest: Person) -> Denial:
    if any(seat.replaces == guest.id for seat in table.members.values()):
        return HANDED_OVER
    return REMOVED if table.has_kicked(guest) else LEFT


class Guest(Player):
    has_dm = False
    proven = names_themselves = True
    _forgetting = False

    def _why_out(self, table: Table) -> Denial:
        if self._forgetting or self._account is None:
            return FORGOTTEN
        return why_out(table, self._account)

    def may(self, action: Action) -> bool:
        alone = self.table.mode.alone and action.table_id == self.table.id
        if action.verb in (Verb.OPTION, Verb.DEAL) and not alone:
            return False
        return action.verb == Verb.FORGET or super().may(action)

    async def take(self, request: PageRequest) -> None:
        asked = request.action.verb, request.value
        self._forgetting = asked == (Verb.FORGET, confirmation(self.person.user_id))
        await super().take(request)

    async def state(self, past: Past, now: float) -> State:
        table, state, say = self.table, await super().state(past, now), self.language()
        state.notices = [self.worded(line, say) for line in state.notices]
        if state.screen:
            way_back = f"\n{say(LEFT.text)}" if table.ending and not table.started else ""
            state.screen.text = self.worded(state.screen.text, say) + way_back
        state.controls.append(Control.of("forget", say("Erase my name"), Tap(Verb.FORGET)))
        return state

    def worded(self, text: str, say: Language) -> str:
        return for_a_guest(text, say)

    async def came_by(self) -> None:
        if any(seat.replaces == self.id for seat in self.table.line.knocking):
            with contextlib.suppress(Unavailable):
                await self.gate.change(self.table.id, partial(door.defend_seat, person_id=self.id))
