"""The guide on the page, which shows it in place of the reader's own table."""

import re
from dataclasses import replace

from adapters.web.part import PagePart
from adapters.web.protocol import Control, Guide, State
from adapters.web.request import PageRequest
from bot.chat.actions import Action
from bot.chat.dispatch import perform
from bot.features.learn import queries, screens
from bot.features.learn.mode import is_guide
from bot.languages import Language
from bot.platform.screen import Screen, Style
from bot.screens.taps import Tap, Verb
from bot.tables.contest import Ending
from bot.tables.table import Table

_BEFORE_LAST_SENTENCE = re.compile(r"(?:(?<=\.) |(?<=。))(?=[^.。]+[.。!！]$)")
"""A step's last says what to do, and the page sets it apart."""


class Part(PagePart):
    def allows(self, action: Action) -> bool:
        return action.verb == Verb.LEARN and action.table_id in (0, *self.player.reached)

    async def take_over(self, request: PageRequest) -> bool:
        if request.action.verb != Verb.LEARN:
            return False
        player = self.player
        if request.value not in (screens.SKIP, screens.PLAY):
            await perform(request)
            for guide_id in await self.gate.database.read(queries.open_guides, [player.id]):
                self._show(await self.gate.get(guide_id))
            return True
        if not (request.value == screens.SKIP and player.table.ending):
            await perform(request)
        if not is_guide(player.home):
            await player.go_back()
        return True

    def _show(self, guide: Table) -> None:
        self.player.table = guide
        if is_guide(self.player.home):
            self.player.home = guide

    async def detour(self, home: Table) -> Table | None:
        """Only a guide that this page asked for, or showed before it connected."""
        player = self.player
        if is_guide(earlier := await player.shown_before()) and player.id in earlier.people:
            self._show(earlier)
        if not is_guide(player.table) or player.table.id == home.id:
            return None
        player.require_never_left(home)
        guide = await self.gate.get(player.table.id)
        return guide if player.table.id == guide.id and not _gives_way(guide, home) else None

    async def ending(self, table: Table, screen: Screen, say: Language) -> Screen:
        """A real game may be waiting for them, and not every page can follow them to a new one."""
        home = self.player.home
        to_be_dealt = home.mode.alone and not (home.started or home.ending)
        if not (is_guide(table) and screen.rows) or is_guide(home) or to_be_dealt:
            return screen
        if home.ending and self.player.may(Action(Verb.NEW)):
            tap, label = Tap(Verb.NEW), say("Play a real game")
        else:
            tap, label = Tap(Verb.LEARN, table.id, screens.SKIP), self.player.way_back(say)
        return replace(screen, rows=((tap.button(label, Style.PRIMARY), *screen.rows[0][1:]),))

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
        state.controls = [each for each in state.controls if each.name != "leave"]
        if guide.awaited or guide.awaits_next_deal:  # On a small screen, the step needs the room.
            state.passed_for, state.notices = None, []
        state.notices[:0] = self.player.calls_back(say)
        if guide.ending:
            return
        said = screens.teaching(guide, say)
        state.prompt = _BEFORE_LAST_SENTENCE.split(said) if guide.awaited else [said]
        skip = Control.of("skip", say("Skip"), Tap(Verb.LEARN, guide.id, screens.SKIP))
        done, steps = screens.progress(guide)
        state.guide = Guide(done=done, steps=steps, skip=skip)


def _gives_way(guide: Table, home: Table) -> bool:
    """A real deal pauses it. A finished one is read until they have cards at their own table."""
    if guide.ending is Ending.FINISHED:
        return home.started and home.dealt.began_at >= guide.since
    return bool(guide.ending or guide.pause)
