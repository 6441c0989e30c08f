"""Opening the guide, putting it aside, and going on from it to a real game."""

import contextlib
from dataclasses import replace

from bot.features.learn import queries
from bot.features.learn.deals import DEALS, script_for
from bot.features.learn.mode import Guide
from bot.features.learn.script import LEARNER
from bot.features.practice import opening as practice
from bot.features.practice.mode import Practice
from bot.game import Match, Rules
from bot.service import dealing, opening
from bot.service.gate import Transaction
from bot.store import people, seats, tables
from bot.tables import turns
from bot.tables.contest import Ending, Pause
from bot.tables.options import Options
from bot.tables.participants import Person
from bot.tables.problems import BrokenTable, NewerTable, Problem, Refused
from bot.tables.seat import Control, Seat
from bot.tables.table import Table


def rules_for(preset: str) -> Rules:
    return Rules.of({"preset": preset, "cap": None, "deals": DEALS})


def open_guide(tx: Transaction, person: Person, preset: str) -> Table:
    """They go on with one that is open, unless it teaches another game."""
    if not people.hold(tx.connection, person.id):
        raise Refused(Problem.OLD_BUTTON)
    for table_id in queries.open_guides(tx.connection, [person.id]):
        old = tx.load(table_id)
        if old.options.preset == preset:
            return tx.apply(old, practice.take_up)
        tx.apply(old, lambda table, now: turns.end(table, Ending.REPLACED, now))
    rules = rules_for(preset)
    empty = opening.add_table(tx, Options(rules, None, hints=True, preset=preset), Guide())
    own = Seat(person, Control.PLAYER, sat_at=tx.now)
    seated = tuple(own if number == LEARNER else Seat() for number in range(rules.players))
    match = Match(script_for(rules).deals[0].rewound(0))
    table = replace(empty, seats=seated, host_id=person.id)
    return tx.save(empty, turns.begin_deal(table, match, tx.now))


def open_real_game(tx: Transaction, person: Person, guide: Table) -> Table:
    """Their practice table, or else a new one under the rules that they have just learnt."""
    for table_id in seats.alone(tx.connection, person.id, Practice.name):
        table = tx.load(table_id)
        return tx.apply(table, practice.take_up if table.started else dealing.first_deal)
    typed = {"preset": guide.options.preset}
    lobby = practice.open_practice(tx, person, Options.following(person.options).amended(typed))
    if tables.rematch_of(tx.connection, guide.id) is None:
        # A screen that shows the guide follows on to it, as it would to a rematch.
        tables.save(tx.connection, lobby.id, rematch_of=guide.id)
    return tx.apply(lobby, dealing.first_deal)


def give_way(tx: Transaction, dealt: Table) -> None:
    """Pause the guides of those who have just been dealt real cards, even between its deals."""
    for table_id in queries.open_guides(tx.connection, list(dealt.members)):
        with contextlib.suppress(BrokenTable, NewerTable):
            tx.change(table_id, lambda table, now: turns.pause(table, Pause.SET_ASIDE, now))
