"""From a table to its stored form, and back."""

import contextlib
import json
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import fields, replace
from typing import Any

from bot.game import Deal, Match, Move, Rules, Score, combination, from_codes, to_codes
from bot.game.records import deal_record
from bot.service.stored import FORMAT, UPGRADES, StoredBoard, StoredDeal, StoredSeat, StoredTable
from bot.tables.contest import Board
from bot.tables.options import Options
from bot.tables.participants import Chat, Person
from bot.tables.problems import BrokenDeal, BrokenTable, NewerTable
from bot.tables.seat import PanelState, Seat
from bot.tables.table import Table

# The stored fields that go by the same name, and need no converting.
_TABLE = StoredTable.model_fields.keys() - {
    *("format", "options", "seats", "newcomers", "queue", "boards"),
    *("deal", "deals_over", "kicked", "kicked_people", "forgotten"),
}
_PANEL = {field.name for field in fields(PanelState)} - {"picks"}
_SEAT = StoredSeat.model_fields.keys() - {"person", "picks", *_PANEL}
_BOARD = StoredBoard.model_fields.keys() - {"chat"}


def encode(table: Table) -> str:
    stored = StoredTable(
        format=FORMAT,
        **fields_of(table, _TABLE),
        options=table.options.stored(),
        seats=[_encode_seat(seat) for seat in table.seats],
        newcomers=[_encode_seat(seat) for seat in table.newcomers],
        queue=[_encode_seat(seat) for seat in table.queue],
        boards=[StoredBoard(chat=b.chat.id, **fields_of(b, _BOARD)) for b in table.boards],
        # Nothing that could lead to an account outlives its use.
        kicked=() if table.ending else table.kicked,
        forgotten=() if table.ending else table.forgotten,
        deal=StoredDeal(**encode_deal(table.match.deal)) if table.match else None,
        deals_over=table.deals_over,
    )
    return stored.model_dump_json(by_alias=True, exclude_defaults=True)


def decode(
    table_id: int,
    version: int,
    text: str,
    people_by_id: Callable[[Collection[int]], Mapping[int, Person]],
    chats_by_id: Callable[[Collection[int]], Mapping[int, Chat]],
    scores_through: Callable[[int], tuple[Score, ...]],
) -> Table:
    """Raises `BrokenTable` or `NewerTable`. Any other error is a bug of ours."""
    stored = _read(table_id, text)
    seated = {s.person for s in (*stored.seats, *stored.newcomers, *stored.queue) if s.person}
    people = people_by_id({*seated, *stored.kicked_people})
    chats = chats_by_id({board.chat for board in stored.boards})
    scores = scores_through(stored.deals_over) if stored.deal else ()
    with _damage(table_id, ValueError):
        options = Options.of(stored.options)
        seats = tuple(_decode_seat(seat, people) for seat in stored.seats)
        newcomers = tuple(_decode_seat(seat, people) for seat in stored.newcomers)
        queue = tuple(_decode_seat(seat, people) for seat in stored.queue)
        match = Match(_decode_deal(options.rules, stored.deal), scores) if stored.deal else None
    unseated = match is not None and len(seats) != options.rules.players
    if unseated or len(scores) != stored.deals_over or len(chats) != len(stored.boards):
        raise BrokenTable(table_id)
    table = Table(
        table_id,
        version,
        options,
        **fields_of(stored, _TABLE),
        seats=seats,
        newcomers=newcomers,
        queue=queue,
        boards=tuple(Board(chats[b.chat], **fields_of(b, _BOARD)) for b in stored.boards),
        match=match,
        forgotten=stored.forgotten,
    )
    kicked = (table.account_signature(people[n]) for n in stored.kicked_people if n in people)
    return replace(table, kicked=(*stored.kicked, *kicked))


def encode_deal(deal: Deal) -> dict[str, Any]:
    leader = None if deal.public.opens_with_4d else deal.public.leader
    return {**deal_record(deal), "leader": leader}


def finished_deal(table: Table, record: object) -> Deal:
    """One of a table's deals, from its own row. Raises `BrokenDeal`."""
    try:
        return _decode_deal(table.options.rules, StoredDeal.model_validate(record))
    except ValueError:
        raise BrokenDeal(table.id) from None


def _read(table_id: int, text: str) -> StoredTable:
    with _damage(table_id, ValueError, RecursionError):
        data = json.loads(text)
    written = data.get("format") if isinstance(data, dict) else None
    if type(written) is not int or written < 1:
        raise BrokenTable(table_id)
    if written > FORMAT:
        raise NewerTable(table_id)
    for older in range(written, FORMAT):
        # A step gets the JSON unchecked, so anything may be missing from it.
        with _damage(table_id, LookupError, TypeError):
            data = UPGRADES[older](data) if older in UPGRADES else data
    with _damage(table_id, ValueError):
        return StoredTable.model_validate(data)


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
        **fields_of(seat, _SEAT),
        **fields_of(seat.panel, _PANEL),
    )


def _decode_seat(stored: StoredSeat, people: Mapping[int, Person]) -> Seat:
    panel = PanelState(picks=from_codes(stored.picks), **fields_of(stored, _PANEL))
    return Seat(people.get(stored.person or 0), panel=panel, **fields_of(stored, _SEAT))


def fields_of(source: object, names: Collection[str]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


@contextlib.contextmanager
def _damage(table_id: int, *errors: type[Exception]) -> Iterator[None]:
    try:
        yield
    except errors:
        raise BrokenTable(table_id) from None
