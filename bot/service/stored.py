"""The stored form of a table, and the steps that bring an older one up to it.

These names, or their aliases, are the JSON keys, and a value at its default is left out. So neither
may change. To add a field, give it a default and raise `FORMAT`. To change what one means, also add
a step to `UPGRADES`.
"""

from collections.abc import Callable, Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt

from bot.tables.contest import Closing, Ending, Pause
from bot.tables.seat import Control, Menu
from bot.tables.table import Remark

FORMAT = 4


class Stored(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        populate_by_name=True,
        from_attributes=True,
        allow_inf_nan=False,
        hide_input_in_errors=True,
    )


class StoredDeal(Stored):
    """As in a match record, with who led if that was not the holder of the lowest card."""

    hands: list[str]
    moves: list[str]
    leader: NonNegativeInt | None


class StoredSeat(Stored):
    person: int | None
    control: Control
    chat_id: int | None = None
    joined_after: int = 0
    spare: bool = False
    sat_at: float = 0.0
    timeouts: int = 0
    timed_out_at: float = 0.0
    turn_ended_at: float = 0.0
    votes_to_end: bool = False
    may_pause: bool = True
    kicked: bool = False
    kicker: bool = False
    opposes_end: bool = False
    dm_suspended: bool = False
    passes_until_lead: bool = False
    auto_pass: bool = False
    elsewhere_until: float = Field(default=0.0, alias="web_until")
    call_held: bool = False
    last_elsewhere: bool = False
    menu: Menu = Menu.PLAYS
    picks: str = ""
    kind: int = 0
    page: int = 0
    counter: bool = False
    repost_version: int = Field(default=0, alias="occasion")
    alert_version: int | None = None
    acted_at: float = 0.0
    urgent_version: int = Field(default=0, alias="touched")


class StoredBoard(Stored):
    chat: int
    joined_after: int = 0
    repost_version: int = Field(default=0, alias="occasion")
    refused: int | None = None


class StoredContest(Stored):
    """It names people and chats by id. A named tuple is a list of its fields, in order."""

    format: int
    code: str
    options: dict[str, Any]
    since: float
    boards: list[StoredBoard]
    counted_from: float = 0.0
    opened_at: float = 0.0
    home_id: int | None = None
    lost_chats: tuple[int, ...] = ()
    kicked: tuple[str, ...] = ()
    forgotten: tuple[str, ...] = ()
    leavers: tuple[tuple[int, int], ...] = ()
    unanswered: tuple[int, ...] = Field(default=(), alias="left_on_web")
    pause: Pause | None = None
    pause_changed_at: float = 0.0
    pause_changed_by: int | None = None
    closing: Closing | None = None
    kept_at: float = 0.0
    ending: Ending | None = None


class StoredTable(StoredContest):
    """It leaves the scores to their own rows."""

    mode: tuple[str, dict[str, Any]]
    """Its name and its fields."""
    seats: list[StoredSeat]
    deal: StoredDeal | None
    deals_over: NonNegativeInt
    newcomers: list[StoredSeat] = []
    host_id: int | None = None
    host_acted_at: float = 0.0
    kicked_people: tuple[int, ...] = ()
    """Format 1 named them by id. They join `kicked` as the table is read."""
    sitting_id: int | None = None
    rated: bool = False
    forfeits: tuple[int, ...] = ()
    remarks: tuple[Remark, ...] = ()
    link_secret: str = Field(default="", alias="web_secret")

    queue: list[StoredSeat] = []
    expected: tuple[int, ...] = ()
    reserved: tuple[int, ...] = ()
    offered_at: float = 0.0

    deal_began_at: float = 0.0
    reposted_at: float = 0.0
    wait_seed: str = ""
    moved_for: tuple[int, ...] = ()
    turn_offset: int = 0
    undone_at: int = 0

    turn_began_at: float = 0.0
    deadline: float | None = None
    prompted_at: float | None = None
    warned: bool = False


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
