"""How a tournament is stored and run."""

from functools import partial
from typing import Any

from sqlalchemy import Connection

from bot.features.tournament import changes, entry, rounds, stored, timers
from bot.features.tournament.tournament import Tournament
from bot.service.contest_snapshot import Lookups
from bot.service.gate import Gate, Transaction
from bot.service.hooks import Kind
from bot.tables import pauses
from bot.tables.timers import Due


class TournamentKind(Kind[Tournament]):
    contest, name = Tournament, changes.NAME

    def load(
        self, gate: Gate, connection: Connection, row_id: int, version: int, text: str
    ) -> Tournament:
        return stored.decode(row_id, version, text, Lookups.through(connection))

    def columns(self, tournament: Tournament) -> dict[str, Any]:
        return {"snapshot": stored.encode(tournament)}

    def next_due(self, gate: Gate, tournament: Tournament) -> Due | None:
        return timers.next_due(tournament, gate.pace)

    async def run_due(self, gate: Gate, tournament: Tournament) -> None:
        await gate.transact(partial(changes.run_due, tournament_id=tournament.id))

    def caught_up(self, gate: Gate, tournament: Tournament) -> Tournament:
        return pauses.after_outages(tournament, gate.outages.recent)

    def announce(self, before: Tournament, after: Tournament, now: float) -> Tournament:
        return rounds.announce(before, after)

    def saved(self, tx: Transaction, before: Tournament, after: Tournament) -> None:
        changes.lead_tables(tx, before, after)

    def forget(self, tournament: Tournament, now: float, person_id: int) -> Tournament:
        return entry.forget(tournament, now, person_id)

    def chat_gone(self, tournament: Tournament, now: float, chat_id: int) -> Tournament:
        return rounds.chat_gone(tournament, now, chat_id)
