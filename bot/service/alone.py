"""Opening a table for one person that begins from given cards, beside any practice table."""

from dataclasses import replace
from typing import Any

from bot.game import Deal, Match
from bot.service import snapshot
from bot.service.gate import Transaction
from bot.store import scores, seats, tables
from bot.tables import turns
from bot.tables.contest import Ending
from bot.tables.durations import DAY
from bot.tables.options import Options
from bot.tables.participants import Person
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Control, Seat
from bot.tables.table import Purpose, Retry, Table


def open_deal(
    tx: Transaction,
    person: Person,
    options: Options,
    deal: Deal,
    seat: int,
    purpose: Purpose,
    **fields: Any,
) -> Table:
    """One deal against computers, from wherever it stands. `fields` are more of the table's."""
    rules = replace(options.rules, cap=None, deals=1)
    options = replace(options, rules=rules, clock=None, hints=purpose is Purpose.RETRY)
    table_id = tables.add(tx.connection, practice=True, purpose=purpose)
    empty = Table(
        table_id,
        0,
        options,
        practice=True,
        code="",
        since=tx.now,
        opened_at=tx.now,
        purpose=purpose,
        **fields,
    )
    own = Seat(person, Control.PLAYER, sat_at=tx.now)
    seated = tuple(own if number == seat else Seat() for number in range(rules.players))
    match = Match(replace(deal, public=replace(deal.public, rules=rules)))
    table = turns.begin_deal(replace(empty, seats=seated, host_id=person.id), match, tx.now)
    return tx.save(empty, table)


def open_retry(tx: Transaction, person: Person, source: Table, number: int, position: int) -> Table:
    """Play a turn of theirs in a finished deal again, in place of any earlier retry."""
    record = scores.record(tx.connection, source.id, number)
    if record is None or source.purpose is Purpose.RETRY:
        raise Refused(Problem.OLD_BUTTON)
    deal = snapshot.finished_deal(source, record)
    holders = scores.holders(tx.connection, source.id, number)
    seat = deal.public.seat_of(position)
    if position >= len(deal.public.moves) or holders[seat].person_id != person.id:
        raise Refused(Problem.NOT_YOUR_DEAL)
    if source.purpose is Purpose.DAILY and source.opened_at // DAY == tx.now // DAY:
        raise Refused(Problem.NOT_IN_DAILY)
    net = scores.of_table(tx.connection, source.id, number)[-1].net[seat]
    retry, then = Retry(source.id, number, position, net), deal.rewound(position)
    for table_id in seats.alone(tx.connection, person.id, Purpose.RETRY):
        old = tx.load(table_id)
        if old.retry == retry and old.match and old.match.deal.public.moves == then.public.moves:
            # A second tap only brings its panel down again.
            return tx.apply(old, lambda table, now: turns.resume(table, now).with_new_messages())
        tx.apply(old, lambda table, now: turns.end(table, Ending.REPLACED, now))
    return open_deal(tx, person, source.options, then, seat, Purpose.RETRY, retry=retry)
