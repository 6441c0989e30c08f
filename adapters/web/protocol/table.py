"""A reader's whole page, and the answers to what they do at it."""

from typing import Literal

from pydantic import Field

from adapters.web.protocol.common import Button, Control, Data, HtmlLanguage, Screen
from adapters.web.protocol.home import Break, Home, Invitation, Lobby

Phase = Literal["lobby", "playing", "between", "ended"]


class Seat(Data):
    name: str
    position: str
    computer: bool
    count: int
    points: int
    totals: str
    notes: list[str]
    move: list[str] | None
    remark: str


class Top(Data):
    seat: int
    name: str
    open: bool


class Clock(Data):
    ends_at: float
    seconds: int


class Play(Data):
    cards: list[str]
    label: str


class Hand(Data):
    by_rank: list[str]
    by_suit: list[str]
    may_move: bool
    plays: list[Play]
    may_pass: bool


class PassedFor(Data):
    move: int
    why: str


class RankOut(Data):
    rank: str
    suits: str


class SeatResult(Data):
    name: str
    left: list[str]
    working: str
    net: str
    totals: str


class Result(Data):
    deal: int
    title: str
    verdict: str
    winner: int
    you: int | None
    play: list[str]
    kind: str
    seats: list[SeatResult]
    note: str


class Preferences(Data):
    sort_by_suit: bool = False
    two_colours: bool = False


class Guide(Data):
    done: int
    steps: int
    skip: Control


class State(Data):
    type: Literal["state"] = "state"
    table: int
    title: str
    subtitle: str
    phase: Phase
    in_tournament: bool = False
    turn: tuple[int, int]
    seats: list[Seat]
    you: int | None
    on_turn: int | None
    top: Top | None
    cap: int | None
    clock: Clock | None
    prompt: list[str] = Field(default_factory=list)
    passed_for: PassedFor | None = None
    notices: list[str]
    log: list[str]
    hand: Hand | None = None
    controls: list[Control] = Field(default_factory=list)
    idle: list[Control] = Field(default_factory=list)
    phrases: list[Button] = Field(default_factory=list)
    counter: list[RankOut] | None = None
    counter_note: str = ""
    result: Result | None
    won: bool = False
    screen: Screen | None = None
    guide: Guide | None = None
    invitation: Invitation | None = None
    lobby: Lobby | None = None
    home: Home | None = None
    own_name: str | None = None
    between_rounds: Break | None = None
    preferences: Preferences = Preferences()


class Words(Data):
    type: Literal["words"] = "words"
    language: HtmlLanguage
    words: dict[str, str]
    now: float


class Reply(Data):
    type: Literal["reply"] = "reply"
    screen: Screen
    replaces: bool
    hint: list[str] | None


class Done(Data):
    type: Literal["done"] = "done"


class Checked(Data):
    type: Literal["checked"] = "checked"
    cards: list[str]
    label: str


class Grouped(Data):
    type: Literal["grouped"] = "grouped"
    plays: list[list[str]]
