"""From a table to its stored form, and back."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from functools import cache, reduce
from typing import Any

from pydantic import TypeAdapter

from bot.game import Deal, Match, Move, Rules, Score, combination, from_codes, to_codes
from bot.game.records import deal_record
from bot.service import stored as form
from bot.service.contest_snapshot import (
    Lookups,
    contest_from_store,
    contest_to_store,
    damage,
    fields_of,
    read,
    write,
)
from bot.service.stored import FORMAT, UPGRADES, StoredDeal, StoredSeat, StoredTable
from bot.tables.mode import Mode
from bot.tables.participants import Person
from bot.tables.problems import BrokenDeal, BrokenTable
from bot.tables.seat import PanelState, Seat
from bot.tables.table import DealNotes, Line, Table, TurnClock

_reader_of: Callable[[Any], TypeAdapter[Mode]] = cache(TypeAdapter)


def encode(table: Table) -> str:
    stored = StoredTable(
        format=FORMAT,
        **contest_to_store(table),
        **fields_of(table, form.TABLE),
        **fields_of(table.line, form.LINE),
        **fields_of(table.dealt, form.DEALT),
        **fields_of(table.clock, form.CLOCK),
        mode=(table.mode.name, asdict(table.mode)),
        deal_began_at=table.dealt.began_at,
        turn_began_at=table.clock.began_at,
        seats=[_encode_seat(seat) for seat in table.seats],
        newcomers=[_encode_seat(seat) for seat in table.newcomers],
        queue=[_encode_seat(seat) for seat in table.line.queue],
        knocking=[_encode_seat(seat) for seat in table.line.knocking],
        deal=StoredDeal(**encode_deal(table.match.deal)) if table.match else None,
        deals_over=table.deals_over,
    )
    return write(stored)


def decode(
    table_id: int,
    version: int,
    text: str,
    modes: Mapping[str, type[Mode]],
    lookups: Lookups,
    scores_through: Callable[[int], tuple[Score, ...]],
) -> Table:
    """Raises `BrokenTable` or `NewerTable`. Any other error is a bug of ours."""
    stored = read(table_id, text, StoredTable, FORMAT, UPGRADES)
    shared = contest_from_store(table_id, stored, lookups)
    places = (stored.seats, stored.newcomers, stored.queue, stored.knocking)
    seated = {seat.person for each in places for seat in each if seat.person}
    people = lookups.people({*seated, *stored.kicked_people})
    scores = scores_through(stored.deals_over) if stored.deal else ()
    rules, (mode_name, mode_fields) = shared["options"].rules, stored.mode
    with damage(table_id, ValueError, KeyError):
        mode = _reader_of(modes[mode_name]).validate_python(mode_fields)
        seats, newcomers, queue, knocking = (
            tuple(_decode_seat(seat, people) for seat in each) for each in places
        )
        match = Match(_decode_deal(rules, stored.deal), scores) if stored.deal else None
    if (match and len(seats) != rules.players) or len(scores) != stored.deals_over:
        raise BrokenTable(table_id)
    table = Table(
        table_id,
        version,
        **shared,
        **fields_of(stored, form.TABLE),
        mode=mode,
        seats=seats,
        newcomers=newcomers,
        line=Line(queue, knocking=knocking, **fields_of(stored, form.LINE)),
        match=match,
        dealt=DealNotes(stored.deal_began_at, **fields_of(stored, form.DEALT)),
        clock=TurnClock(stored.turn_began_at, **fields_of(stored, form.CLOCK)),
    )
    return reduce(
        Table.with_kicked, (people[n] for n in stored.kicked_people if n in people), table
    )


def encode_deal(deal: Deal) -> dict[str, Any]:
    leader = None if deal.public.opens_with_4d else deal.public.leader
    return {**deal_record(deal), "leader": leader}


def finished_deal(table: Table, record: object) -> Deal:
    """One of a table's deals, from its own row. Raises `BrokenDeal`."""
    try:
        return _decode_deal(table.options.rules, StoredDeal.model_validate(record))
    except ValueError:
        raise BrokenDeal(table.id) from None


def _decode_deal(rules: Rules, stored: StoredDeal) -> Deal:
    """Raises `ValueError` unless each play is a combination from its seat's own cards.

    The moves are not judged further, so a later change to the rules cannot lock a table out.
    """
    if (stored.leader or 0) >= rules.players:
        raise ValueError("no such seat")
    deal = Deal.begin(rules, map(from_codes, stored.hands), stored.leader)
    hands = [set(hand) for hand in deal.hands]
    moves: list[Move] = []
    for position, code in enumerate(stored.moves):
        move, hand = None, hands[deal.public.seat_of(position)]
        if code != "pass":
            move = combination(from_codes(code), rules)
            if move is None or not hand.issuperset(move):
                raise ValueError("no such play")
            hand.difference_update(move)
        moves.append(move)
    return deal.after(moves)


def _encode_seat(seat: Seat) -> StoredSeat:
    return StoredSeat(
        person=seat.person.id if seat.person else None,
        picks=to_codes(seat.panel.picks),
        **fields_of(seat, form.SEAT),
        **fields_of(seat.panel, form.PANEL),
    )


def _decode_seat(stored: StoredSeat, people: Mapping[int, Person]) -> Seat:
    panel = PanelState(picks=from_codes(stored.picks), **fields_of(stored, form.PANEL))
    return Seat(people.get(stored.person or 0), panel=panel, **fields_of(stored, form.SEAT))
