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
from bot.tables.table import Purpose, Remark, Retry, TournamentRound

FORMAT = 4


class _Stored(BaseModel):
    model_config = ConfigDict(
        extra="forbid", populate_by_name=True, allow_inf_nan=False, hide_input_in_errors=True
    )


class StoredDeal(_Stored):
    """As in a match record, with who led if that was not the holder of the lowest card."""

    hands: list[str]
    moves: list[str]
    leader: NonNegativeInt | None


class StoredSeat(_Stored):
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
    web_until: float = 0.0
    call_held: bool = False
    last_on_web: bool = False
    menu: Menu = Menu.PLAYS
    picks: str = ""
    kind: int = 0
    page: int = 0
    counter: bool = False
    repost_version: int = Field(default=0, alias="occasion")
    alert_version: int | None = None
    acted_at: float = 0.0
    urgent_version: int = Field(default=0, alias="touched")


class StoredBoard(_Stored):
    chat: int
    joined_after: int = 0
    repost_version: int = Field(default=0, alias="occasion")
    refused: int | None = None


class StoredTable(_Stored):
    """It names people and chats by id, and leaves the scores to their own rows."""

    format: int
    practice: bool
    code: str
    options: dict[str, Any]
    since: float
    seats: list[StoredSeat]
    boards: list[StoredBoard]
    deal: StoredDeal | None
    deals_over: NonNegativeInt
    newcomers: list[StoredSeat] = []
    opened_at: float = 0.0
    host_id: int | None = None
    host_acted_at: float = 0.0
    kicked: tuple[str, ...] = ()
    kicked_people: tuple[int, ...] = ()
    """Format 1 named them by id. They join `kicked` as the table is read."""
    forgotten: tuple[str, ...] = ()
    expected: tuple[int, ...] = ()
    sitting_id: int | None = None
    rated: bool = False
    deal_began_at: float = 0.0
    wait_seed: str = ""
    turn_began_at: float = 0.0
    deadline: float | None = None
    counted_from: float = 0.0
    prompted_at: float | None = None
    warned: bool = False
    pause: Pause | None = None
    pause_changed_at: float = 0.0
    pause_changed_by: int | None = None
    ending: Ending | None = None
    forfeits: tuple[int, ...] = ()
    purpose: Purpose = Purpose.PLAY
    moved_for: tuple[int, ...] = ()
    turn_offset: int = 0
    undone_at: int = 0
    web_secret: str = ""
    leavers: tuple[tuple[int, int], ...] = ()
    left_on_web: tuple[int, ...] = ()
    remarks: tuple[Remark, ...] = ()
    retry: Retry | None = None
    round: TournamentRound | None = None
    """As a list of its fields, in order."""
    queue: list[StoredSeat] = []
    reserved: tuple[int, ...] = ()
    offered_at: float = 0.0
    reposted_at: float = 0.0
    closing: Closing | None = None
    """As a list, like `round`."""
    kept_at: float = 0.0
    home_id: int | None = None
    lost_chats: tuple[int, ...] = ()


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
    """The first board was the home chat's, and a pause left a void warning in place."""
    closing = old.get("closing")
    return old | {
        "home_id": old["boards"][0]["chat"] if old["boards"] else None,
        "closing": closing if closing and closing[0] > old.get("pause_changed_at", 0) else None,
    }


UPGRADES: Mapping[int, Callable[[dict[str, Any]], dict[str, Any]]] = {
    1: _from_format_1,
    3: _from_format_3,
}
"""From each format to the next."""
