"""Opening a table for one person: a whole match, or one deal from given cards."""

import math
from dataclasses import replace

from bot.features.practice.mode import Practice
from bot.game import Deal, Match
from bot.service import dealing, opening
from bot.service.gate import Transaction
from bot.tables import turns
from bot.tables.mode import Mode
from bot.tables.options import Options
from bot.tables.participants import Person
from bot.tables.seat import Control, Seat
from bot.tables.table import Table


def open_practice(
    tx: Transaction, person: Person, options: Options, asked_at: float = math.inf
) -> Table:
    options = replace(options, clock=None, hints=True, counter=True)
    empty = opening.add_table(tx, options, Practice())
    table = replace(empty, opened_at=min(asked_at, tx.now))
    return tx.save(empty, dealing.join(table, tx.now, person, None))


def open_deal(
    tx: Transaction, person: Person, options: Options, deal: Deal, seat: int, mode: Mode
) -> Table:
    """One deal against computers, from wherever it stands."""
    rules = replace(options.rules, cap=None, deals=1)
    empty = opening.add_table(tx, replace(options, rules=rules, clock=None), mode)
    own = Seat(person, Control.PLAYER, sat_at=tx.now)
    seated = tuple(own if number == seat else Seat() for number in range(rules.players))
    match = Match(replace(deal, public=replace(deal.public, rules=rules)))
    table = turns.begin_deal(replace(empty, seats=seated, host_id=person.id), match, tx.now)
    return tx.save(empty, table)


def take_up(table: Table, now: float) -> Table:
    """Go on with one that is already open, with its panel brought down again."""
    seat = next(number for number, each in enumerate(table.seats) if each.person)
    return turns.resume(table, now).with_new_panel(seat)
