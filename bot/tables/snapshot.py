"""A table as JSON. It names people and chats by id, and leaves the scores to their own rows."""

import json
from collections.abc import Callable, Collection, Mapping
from typing import Any

from bot.game import Deal, Match, Rules, Score, combination, from_codes, to_codes
from bot.game.records import deal_record
from bot.store.chats import Chat
from bot.store.people import Person
from bot.tables.options import Options
from bot.tables.table import Board, Control, Desk, Ending, Menu, Pause, Seat, Table

FORMAT = 1

_PLAIN = ("practice", "code", "since", "host_id", "sitting_id", "rated", "prompted_at", "warned")
_PLAIN_SEAT = ("chat_id", "joined_after", "spare", "timeouts", "votes_to_end")
_PLAIN_DESK = ("kind", "page", "occasion", "acted_at", "touched")
_PLAIN_BOARD = ("joined_after", "occasion", "refused")


def encode(table: Table) -> str:
    data = {
        "format": FORMAT,
        **_attributes(table, _PLAIN),
        "options": table.options.values(),
        "seats": [_encode_seat(seat) for seat in table.seats],
        "newcomers": [_encode_seat(seat) for seat in table.newcomers],
        "boards": [{"chat": b.chat.id, **_attributes(b, _PLAIN_BOARD)} for b in table.boards],
        "kicked": table.kicked,
        "expected": table.expected,
        "pause": table.pause,
        "ending": table.ending,
        "deals_over": table.deals_over,
        "deal": encode_deal(table.match.deal) if table.match else None,
    }
    return json.dumps(data, separators=(",", ":"))


def decode(
    table_id: int,
    version: int,
    text: str,
    people_by_id: Callable[[Collection[int]], Mapping[int, Person]],
    chats_by_id: Callable[[Collection[int]], Mapping[int, Chat]],
    scores_through: Callable[[int], tuple[Score, ...]],
) -> Table:
    """Raises `ValueError`, `LookupError`, `TypeError` or `AttributeError` for a damaged one."""
    data = json.loads(text)
    if data["format"] != FORMAT:
        raise ValueError("unknown snapshot format")
    people = people_by_id({seat["person"] for seat in data["seats"] + data["newcomers"]} - {None})
    chats = chats_by_id({board["chat"] for board in data["boards"]})
    options = Options.of(data["options"])
    match = None
    if data["deal"]:
        match = Match(decode_deal(options.rules, data["deal"]), scores_through(data["deals_over"]))
    return Table(
        id=table_id,
        version=version,
        **_items(data, _PLAIN),
        options=options,
        seats=tuple(_decode_seat(seat, people) for seat in data["seats"]),
        newcomers=tuple(_decode_seat(seat, people) for seat in data["newcomers"]),
        boards=tuple(Board(chats[b["chat"]], **_items(b, _PLAIN_BOARD)) for b in data["boards"]),
        kicked=tuple(data["kicked"]),
        expected=tuple(data["expected"]),
        pause=data["pause"] and Pause(data["pause"]),
        ending=data["ending"] and Ending(data["ending"]),
        match=match,
    )


def encode_deal(deal: Deal) -> dict[str, Any]:
    """A deal as in a match record, with who led if that was not the holder of ♦4."""
    return {
        **deal_record(deal),
        "leader": None if deal.public.opens_with_4d else deal.public.leader,
    }


def decode_deal(rules: Rules, data: Mapping[str, Any]) -> Deal:
    """The moves are not judged again, so a later change to the rules cannot lock a table out."""
    deal = Deal.begin(rules, map(from_codes, data["hands"]), data["leader"])
    return deal.after([None if m == "pass" else combination(from_codes(m)) for m in data["moves"]])


def _encode_seat(seat: Seat) -> dict[str, Any]:
    return {
        "person": seat.person.id if seat.person else None,
        "control": seat.control,
        **_attributes(seat, _PLAIN_SEAT),
        "menu": seat.desk.menu,
        "picks": to_codes(seat.desk.picks),
        **_attributes(seat.desk, _PLAIN_DESK),
    }


def _decode_seat(data: Mapping[str, Any], people: Mapping[int, Person]) -> Seat:
    desk = Desk(Menu(data["menu"]), picks=from_codes(data["picks"]), **_items(data, _PLAIN_DESK))
    return Seat(
        people.get(data["person"]), Control(data["control"]), desk=desk, **_items(data, _PLAIN_SEAT)
    )


def _attributes(source: object, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def _items(source: Mapping[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    return {name: source[name] for name in names}
