"""A page follows its entrant from table to table, and between rounds stands in for the board."""

import contextlib
from dataclasses import replace
from typing import ClassVar

from adapters.web.denials import BAD_LINK, NOT_AT_TABLE, Denial, Denied
from adapters.web.part import PagePart
from adapters.web.protocol import Break, Control, State
from adapters.web.request import PageRequest
from adapters.web.screens.breaks import between_rounds
from bot.chat.actions import Action
from bot.chat.dispatch import perform
from bot.delivery.displays import Showing
from bot.features.tournament.mode import InRound, TournamentProblem
from bot.features.tournament.screens.board import stage, status_lines
from bot.features.tournament.screens.posts import post
from bot.features.tournament.tournament import PostKind, Status, Tournament
from bot.features.tournament.views import TournamentView
from bot.languages import Language, phrase
from bot.platform.screen import Screen, Style
from bot.screens.taps import Tap, Verb
from bot.service.gate import require_kind
from bot.tables.problems import BrokenTable, NewerTable
from bot.tables.table import Table

REMOVED = Denial(TournamentProblem.REMOVED_FROM_TOURNAMENT.value)


class Part(PagePart):
    removals: ClassVar = {InRound: REMOVED}
    wording: ClassVar = {
        TournamentProblem.TOURNAMENT_HERE.value: phrase("The chat has a tournament under way."),
        TournamentProblem.TOURNAMENT_PAUSED.value: phrase(
            "⏸ The organiser has paused the tournament."
        ),
        TournamentProblem.NOT_IN_ROUND.value: phrase("You have no cards just now."),
        phrase("You are in. Your hand comes by DM when you are next seated."): phrase(
            "You are back in. Your hand appears here when you are next seated."
        ),
    }
    _over = _champion = False
    _break: Break | None = None

    @staticmethod
    async def table_to_open(showing: Showing, number: int) -> Table | None:
        """Between rounds an entrant has no panel. Their last table's page waits for the next."""
        tournament, person_id = showing.contest, showing.reader.id
        if not isinstance(tournament, Tournament):
            return None
        table_id = _last_table(tournament, person_id)
        if table_id and tournament.posts[number - 1].kind is PostKind.ROUND:
            with contextlib.suppress(BrokenTable, NewerTable):
                table = await showing.gate.get(table_id)
                never_left = table.times_left(person_id) >= tournament.times_left(person_id)
                return table if never_left and person_id in table.people else None
        return None

    @staticmethod
    async def table_to_watch(showing: Showing) -> Table | None:
        """Always its first, so that one link lasts through every round."""
        if isinstance(tournament := showing.contest, Tournament) and tournament.started:
            with contextlib.suppress(BrokenTable, NewerTable):
                return await showing.gate.get(tournament.rounds[0].tables[0].table_id)
        return None

    async def next_table(self, home: Table) -> Table | None:
        if not (home.ending and isinstance(home.mode, InRound)):
            return None
        tournament = require_kind(Tournament, await self.gate.get_contest(home.mode.tournament_id))
        self._entrant_in(tournament)
        table_id = _last_table(tournament, self.player.id)
        return await self.gate.get(table_id) if table_id and table_id != home.id else None

    def _entrant_in(self, tournament: Tournament) -> int:
        """Raises `Denied` if they have gone since the session began."""
        number = tournament.number_of(self.player.id)
        if number is None or tournament.entrants[number].status is Status.LEFT:
            raise Denied(NOT_AT_TABLE)
        if tournament.entrants[number].status is Status.REMOVED:
            raise Denied(REMOVED)
        if tournament.times_left(self.player.id) > self.player.times_left:
            raise Denied(BAD_LINK)
        return number

    def allows(self, action: Action) -> bool:
        ours = action.table_id == self.player.table.mode.parent_id
        return ours and action.verb in (Verb.SCORES, Verb.JOIN, Verb.LEAVE)

    async def take_over(self, request: PageRequest) -> bool:
        """The page of someone who drops out is about to close, and the answer has the way back."""
        if not (request.action.verb == Verb.LEAVE and self.allows(request.action)):
            return False
        await perform(request)
        request.answers = [each for each in request.answers if not request.send_to_dm(each.screen)]
        return True

    async def ending(self, table: Table, screen: Screen, say: Language) -> Screen:
        """With what the reader now waits for, or else the tournament's own."""
        if not isinstance(table.mode, InRound):
            return screen
        tournament = require_kind(Tournament, await self.gate.glance(table.mode.tournament_id))
        reader, view = self._entrant_in(tournament), TournamentView(tournament)
        self._over = view.ending is not None
        firsts = (each.entrant for each in view.standings if each.place == 1)
        self._champion = view.finished and reader in firsts
        caught_up = self.gate.kind_of(tournament).caught_up(self.gate, tournament)
        self._break = None if self._over else between_rounds(caught_up, reader, say)
        if view.ending:
            return replace(post(PostKind.END, view, reader, say), rows=screen.rows)
        lines, rows = status_lines(view, say), screen.rows
        if view.progress:
            lines = [f"🏆 {stage(view, say)}", *lines]
        if view.statuses[reader] is Status.AWAY and not (view.progress and view.finalists):
            away = say("You missed your turns, so I will seat you again only if you tap below.")
            lines = [*(lines if view.progress or view.paused else []), away]
            back = Tap(Verb.JOIN, view.id).button(say("Come back"), Style.PRIMARY)
            rows = (*(tuple(replace(b, style=Style.PLAIN) for b in row) for row in rows), (back,))
        return replace(screen, text="\n".join([*lines, "", screen.text]), rows=rows)

    async def amend(self, table: Table, state: State, say: Language) -> None:
        if isinstance(table.mode, InRound):
            state.in_tournament = True
            state.won = self._champion if self._over else state.won
            state.between_rounds = self._break if table.ending else None
            state.controls = [each for each in state.controls if each.name != "leave"]
            leave = Tap(Verb.LEAVE, table.mode.tournament_id if table.ending else table.id)
            if not self._over:
                state.controls.append(Control.of("leave", say("Leave the tournament"), leave))


def _last_table(tournament: Tournament, person_id: int) -> int | None:
    """The id of the latest at which they were seated, whether or not it has ended."""
    number = tournament.number_of(person_id)
    tables = (table for each in reversed(tournament.rounds) for table in each.tables)
    return next((table.table_id for table in tables if number in table.entrants), None)
