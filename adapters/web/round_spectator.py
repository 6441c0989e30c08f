"""Watching a tournament from its board in a chat: any table of the latest round."""

from adapters.web.denials import BAD_LINK, Denied
from adapters.web.protocol import Control, State
from adapters.web.readers import WATCHED_AFTER_END, Past, Spectator
from adapters.web.screens import plain
from adapters.web.screens.state import spectator_state
from bot.features.tournament.screens.board import board
from bot.features.tournament.tournament import Tournament
from bot.features.tournament.views import TournamentView
from bot.screens.taps import Tap, Verb
from bot.service.gate import require_kind
from bot.tables.views import table_view


class RoundSpectator(Spectator):
    """Once their table has ended, they see the tournament's board until the next round."""

    _watched = 0

    def watch(self, table_id: int) -> None:
        self.was_at = table_id

    async def state(self, past: Past, now: float) -> State:
        table, tournament, say = self.table, await self._tournament(), self._say
        long_over = tournament.ending and now > tournament.since + WATCHED_AFTER_END
        if long_over or not tournament.board_in(self._chat_id):
            raise Denied(BAD_LINK)
        state = spectator_state(table_view(table), past.result, say)
        if table.ending:
            shown = board(TournamentView(tournament), say, {})
            state.screen = plain.screen(shown, lambda _: False, say)
        if others := [t.table_id for t in tournament.live_tables if t.table_id != table.id]:
            following = next((each for each in others if each > table.id), others[0])
            tap = Tap(Verb.VISIT, following)
            state.controls.append(Control.of("nextTable", say("Watch the next table"), tap))
        return state

    async def follow(self) -> None:
        tournament = await self._tournament()
        latest = [each.table_id for each in tournament.rounds[-1].tables]
        live = [each.table_id for each in tournament.live_tables]
        # The link names the first table of all, which is no reason to stay at it.
        wanted = [self.was_at, self._watched, *live, *latest]
        self._watched, self.was_at = next(each for each in wanted if each in latest), 0
        self.table = await self.gate.get(self._watched)

    async def _tournament(self) -> Tournament:
        return require_kind(Tournament, await self.gate.glance(self.table.mode.parent_id or 0))
