"""The guide on the page, which shows it in place of the reader's own table."""

from adapters.web.part import PagePart
from adapters.web.protocol import Control, State
from adapters.web.request import PageRequest
from bot.chat.actions import Action
from bot.chat.dispatch import perform
from bot.features.learn import queries, screens
from bot.features.learn.mode import is_guide
from bot.game import PRESETS
from bot.languages import Language
from bot.platform.screen import Screen, Style
from bot.screens.taps import Tap, Verb
from bot.tables import turns
from bot.tables.contest import Ending, Pause
from bot.tables.table import Table

_KEPT = ("hint", "nextDeal", "resume", "keep", "rules", "settings", "language", "forget")


class Part(PagePart):
    _guide_id = 0
    """The one that this page asked for, or showed before it connected."""
    _left_at = (0, 0)
    """The id of their own table then, and the number of its deal."""

    def allows(self, action: Action) -> bool:
        if action.verb in (Verb.RULES, Verb.DETAILS):
            return not action.table_id and action.value in PRESETS
        return action.verb == Verb.LEARN and action.table_id in (0, *self.player.reached)

    async def take_over(self, request: PageRequest) -> bool:
        if request.action.verb != Verb.LEARN:
            return False
        player = self.player
        if request.value not in (screens.SKIP, screens.PLAY):
            await perform(request)
            for guide_id in await self.gate.database.read(queries.open_guides, [player.id]):
                self._go_to(await self.gate.get(guide_id))
            return True
        if not (request.value == screens.SKIP and player.table.ending):
            await perform(request)
        if player.table.id != player.home.id:
            await self._go_back()
        return True

    def _go_to(self, guide: Table) -> None:
        player, home = self.player, self.player.home
        player.table = guide
        if is_guide(home):
            player.home = guide
        else:
            self._guide_id, self._left_at = guide.id, (home.id, home.turn.deal)

    async def _go_back(self) -> None:
        self._guide_id = 0
        self.player.table = await self.gate.change(self.player.home.id, _taken_up)

    async def detour(self, home: Table) -> Table | None:
        player = self.player
        if is_guide(earlier := await player.shown_before()) and player.id in earlier.people:
            self._go_to(earlier)
        if not self._guide_id:
            return None
        player.require_never_left(home)
        guide = await self.gate.get(self._guide_id)
        # Once it has ended nothing pauses it, so the page has to notice a new deal itself.
        dealt = home.started and self._left_at != (home.id, home.turn.deal)
        if guide.pause or dealt or guide.ending not in (None, Ending.FINISHED):
            self._guide_id = 0
            return None
        return guide

    async def ending(self, table: Table, screen: Screen, say: Language) -> Screen:
        if not is_guide(table) or not screen.rows or self._may_begin_match():
            return screen
        back = Tap(Verb.LEARN, table.id, screens.SKIP).button(
            say("Back to the table"), Style.PRIMARY
        )
        return Screen(screen.text, screen.title, rows=((back, *screen.rows[0][1:]),))

    def _may_begin_match(self) -> bool:
        """Unless a table of theirs is waiting, or their page could not follow them to another."""
        home = self.player.home
        return is_guide(home) or bool(home.ending and self.player.may(Action(Verb.NEW)))

    async def amend(self, table: Table, state: State, say: Language) -> None:
        if is_guide(table):
            self._guide(table, state, say)
            return
        tap = Tap(Verb.LEARN, table.id)
        state.controls.append(Control.of("learn", say("Learn to play"), tap))
        if state.lobby is None:
            return
        if await self.gate.database.read(queries.is_new, self.player.id):
            label = screens.offer(table.options.preset, say).label
            state.lobby.offers.append(Control.of("learn", label, tap))

    def _guide(self, guide: Table, state: State, say: Language) -> None:
        state.controls = [each for each in state.controls if each.name in _KEPT]
        home = self.player.home
        if not home.mode.alone and home.awaited and home.on_turn == home.seat_of(self.player.id):
            state.notices.insert(0, say("It is your turn back at the table."))
        if guide.ending:
            return
        state.prompt = [screens.teaching(guide, say)]
        state.controls.append(
            Control.of("return", say("Skip"), Tap(Verb.LEARN, guide.id, screens.SKIP))
        )


def _taken_up(table: Table, now: float) -> Table:
    """If it made way for the guide."""
    return turns.resume(table, now) if table.pause is Pause.SET_ASIDE else table
