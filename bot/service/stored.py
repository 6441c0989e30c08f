"""The stored form of a table, and the steps that bring an older one up to it.

Most fields are stored as their own classes declare them. Their names, or the aliases here, are the
JSON keys, and a value at its default is left out. So neither may change. To add a field, give it a
default and raise `FORMAT`. To change what one means, also add a step to `UPGRADES`.
"""

from collections.abc import Callable, Mapping
from inspect import signature
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, create_model

from bot.tables.contest import Board, Contest, Departures
from bot.tables.seat import Control, PanelState, Seat
from bot.tables.table import DealNotes, Line, Table, TurnClock

FORMAT = 5


class Stored(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        populate_by_name=True,
        from_attributes=True,
        allow_inf_nan=False,
        hide_input_in_errors=True,
    )


def declared(source: type, *but: str) -> dict[str, Any]:
    """The type and default of each of a class's fields, apart from those named."""
    kept = (each for each in signature(source).parameters.values() if each.name not in but)
    return {p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in kept}


def having(fields: Mapping[str, Any], base: type[Stored] = Stored) -> Any:
    return create_model("Having", __base__=base, **fields)


# The fields that go by the same name, and need no converting.
CONTEST = declared(Contest, "id", "version", "options", "boards", "gone", "pause_change")
GONE = declared(Departures)
BOARD = declared(Board, "chat")
_PARTS = ("mode", "seats", "newcomers", "line", "match", "dealt", "clock")
TABLE = declared(Table, *declared(Contest), *_PARTS)
LINE = declared(Line, "queue", "knocking")
DEALT = declared(DealNotes, "began_at")
CLOCK = declared(TurnClock, "began_at")
SEAT = declared(Seat, "person", "panel")
PANEL = declared(PanelState, "picks")


class StoredDeal(Stored):
    """As in a match record, with who led if that was not the holder of the lowest card."""

    hands: list[str]
    moves: list[str]
    leader: NonNegativeInt | None


class StoredSeat(having(SEAT | PANEL)):  # type: ignore[misc]
    person: int | None
    control: Control
    picks: str = ""
    elsewhere_until: float = Field(default=0.0, alias="web_until")
    repost_version: int = Field(default=0, alias="occasion")
    urgent_version: int = Field(default=0, alias="touched")


class StoredBoard(having(BOARD)):  # type: ignore[misc]
    chat: int
    repost_version: int = Field(default=0, alias="occasion")


class StoredContest(having(CONTEST | GONE)):  # type: ignore[misc]
    """It names people and chats by id. A named tuple is a list of its fields, in order."""

    format: int
    options: dict[str, Any]
    boards: list[StoredBoard]
    unanswered: tuple[int, ...] = Field(default=(), alias="left_on_web")
    pause_changed_at: float = 0.0
    pause_changed_by: int | None = None


class StoredTable(having(TABLE | LINE | DEALT | CLOCK, StoredContest)):  # type: ignore[misc]
    """It leaves the scores to their own rows."""

    mode: tuple[str, dict[str, Any]]
    """Its name and its fields."""
    seats: list[StoredSeat]
    deal: StoredDeal | None
    deals_over: NonNegativeInt
    newcomers: list[StoredSeat] = Field(default=[])
    queue: list[StoredSeat] = Field(default=[])
    knocking: list[StoredSeat] = Field(default=[])
    kicked_people: tuple[int, ...] = ()
    """Format 1 named them by id. They join `kicked` as the table is read."""
    link_secret: str = Field(default="", alias="web_secret")
    deal_began_at: float = 0.0
    turn_began_at: float = 0.0


def _from_format_1(old: dict[str, Any]) -> dict[str, Any]:
    """It worked the deadline out from `since`, which a pause overwrote and a resume restarted."""
    since, clock, paused = old["since"], old["options"]["clock"], old["pause"] is not None
    prompted_at = None if paused else old["prompted_at"]
    deadline = None
    if old["deal"] and not (old["practice"] or old["ending"]):
        if clock:
            deadline = (prompted_at or since + 60) + clock
        elif prompted_at is None:
            deadline = since + 120
    return old | {
        "seats": [seat | {"kicked": seat["person"] in old["kicked"]} for seat in old["seats"]],
        "kicked": [],
        "kicked_people": old["kicked"],
        "host_acted_at": since,
        "turn_began_at": since,
        "deadline": deadline,
        "counted_from": prompted_at or since,
        "prompted_at": prompted_at,
        "warned": old["warned"] and not paused,
        "pause_changed_at": since if paused else 0.0,
    }


def _from_format_3(old: dict[str, Any]) -> dict[str, Any]:
    """Four keys said what a table was for, and the first board was the home chat's."""
    practice, purpose = old.pop("practice"), old.pop("purpose", "play")
    retry, played_in = old.pop("retry", None), old.pop("round", None)
    mode: tuple[str, dict[str, Any]] = (
        ("practice" if practice and purpose == "play" else purpose),
        {},
    )
    if retry:
        mode = "retry", dict(zip(("table_id", "deal", "position", "net"), retry, strict=True))
    if played_in:
        keys = ("tournament_id", "number", "final", "out_of_time", "table")
        mode = "round", dict(zip(keys, played_in, strict=False))
    closing = old.get("closing")  # A pause left a void warning in place.
    return old | {
        "mode": mode,
        "home_id": old["boards"][0]["chat"] if old["boards"] else None,
        "closing": closing if closing and closing[0] > old.get("pause_changed_at", 0) else None,
    }


Upgrades = Mapping[int, Callable[[dict[str, Any]], dict[str, Any]]]

UPGRADES: Upgrades = {
    1: _from_format_1,
    3: _from_format_3,
}
"""From each format to the next."""
