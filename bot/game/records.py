"""Match records: write them, check them and replay them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from typing import Any

from bot.game.cards import Hand, codes_of, from_codes
from bot.game.dealing import check_hands
from bot.game.match import Deal, Match
from bot.game.refusals import IllegalMove, Reason
from bot.game.rules import Rules
from bot.game.typed import read_move
from bot.game.views import Move

VERSION = 1

_ALWAYS_WRITTEN = (
    *("players", "first_lead", "scoring", "cap"),
    *("cap_on", "deals", "must_beat", "last_card_rule"),
)
"""Any other option is left out at its default, so that the first release can read the record."""
_DEFAULTS = asdict(Rules())


class BadRecord(ValueError):
    """Not a match record. The text says why."""


class RefusedRecord(Exception):
    """A well-formed record in which a move, or a whole deal, breaks the rules."""

    def __init__(self, deal: int, move: int | None, reason: Reason) -> None:
        super().__init__(deal, move, reason)
        self.deal = deal
        self.move = move
        self.reason = reason


def move_code(move: Move) -> str:
    return "pass" if move is None else codes_of(move.cards)


def rules_record(rules: Rules) -> dict[str, Any]:
    return {
        option: value
        for option, default in _DEFAULTS.items()
        if (value := getattr(rules, option)) != default or option in _ALWAYS_WRITTEN
    }


def deal_record(deal: Deal) -> dict[str, list[str]]:
    return {
        "hands": [codes_of(hand) for hand in deal.dealt],
        "moves": [move_code(move) for move in deal.public.moves],
    }


def to_record(rules: Rules, deals: Iterable[Deal]) -> dict[str, Any]:
    """A record of these deals, ready for `json.dumps`."""
    return {"version": VERSION, "rules": rules_record(rules), "deals": [*map(deal_record, deals)]}


def replay(record: object) -> Iterator[Match]:
    """The match as each deal begins and after each move, from a record parsed from JSON.

    Raises `BadRecord` or `RefusedRecord` on reaching the fault.
    """
    rules, deals = _read(record)
    match: Match | None = None
    for number, (hands, moves) in enumerate(deals):
        if match is None:
            match = Match.begin(rules, hands)
        elif match.deal.public.winner is None:
            raise BadRecord(f"deals[{number - 1}] is unfinished, but another follows it")
        elif match.over:
            raise RefusedRecord(number, None, Reason.MATCH_OVER)
        else:
            match = match.next_deal(hands)
        yield match
        for position, text in enumerate(moves):
            try:
                match = match.play(read_move(text, match.deal.on_turn()))
            except IllegalMove as refusal:
                raise RefusedRecord(number, position, refusal.reason) from None
            yield match


def _read(record: object) -> tuple[Rules, list[tuple[list[Hand], list[str]]]]:
    if not isinstance(record, Mapping):
        raise BadRecord("a record is a JSON object")
    version = record.get("version")
    if type(version) is int and version > VERSION:
        raise BadRecord("this record is from a newer release; upgrade chudadi to read it")
    if type(version) is not int or version != VERSION:
        raise BadRecord(f'"version" must be the number {VERSION}')
    options = record.get("rules", {})
    if not isinstance(options, Mapping):
        raise BadRecord('"rules" must be an object')
    try:
        rules = Rules.of(options)
    except ValueError as error:
        raise BadRecord(str(error)) from None
    deals = record.get("deals")
    if not isinstance(deals, list) or not deals:
        raise BadRecord('"deals" must list at least one deal')
    return rules, [_read_deal(rules, number, deal) for number, deal in enumerate(deals)]


def _read_deal(rules: Rules, number: int, deal: object) -> tuple[list[Hand], list[str]]:
    try:
        if not isinstance(deal, Mapping):
            raise ValueError("a deal is an object")
        hands = [from_codes(hand) for hand in _strings(deal.get("hands"), "hands")]
        check_hands(rules, hands)
        return hands, _strings(deal.get("moves", []), "moves")
    except ValueError as error:
        raise BadRecord(f"deals[{number}]: {error}") from None


def _strings(value: object, key: str) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise ValueError(f'"{key}" must be a list of strings')
    return value
