"""Opening a table for one person: a whole match, or one deal from given cards."""

import math
from collections.abc import Callable
from dataclasses import replace

from bot.chat import channel_panel
from bot.chat.handlers import seating
from bot.chat.request import Request
from bot.features.practice.mode import Practice
from bot.game import Deal, Match
from bot.screens.notices import notice
from bot.service import dealing, opening
from bot.service.gate import Transaction
from bot.tables import turns
from bot.tables.mode import Mode
from bot.tables.options import Options
from bot.tables.participants import Person
from bot.tables.seat import Control, Seat
from bot.tables.table import Table

_by_dm = notice("Your practice table is in our DM. If nothing arrives, allow DMs from me.")


async def sit_down(request: Request, open_it: Callable[[Transaction, Person], Table]) -> None:
    """Open one for the sender. If they asked in a group, say where it is."""
    table = await seating.sit_down(request, open_it)
    if request.chat:
        await channel_panel.offer(request, table, _by_dm(request.say))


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
