"""What the page and the server say to each other. `page/protocol.js` explains each field."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter
from pydantic.alias_generators import to_camel

from bot.screens import taps

_Number = Annotated[int, Field(ge=0, lt=10**9)]
_Cards = Annotated[list[Annotated[str, Field(pattern="^[2-9TJQKA][DCHS]$")]], Field(max_length=18)]
_HtmlLanguage = Annotated[str, AfterValidator(lambda tag: tag.replace("_", "-"))]
Phase = Literal["lobby", "playing", "between", "ended"]


class Data(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True)

    def encoded(self) -> str:
        return self.model_dump_json(by_alias=True)


class Entry(Data):
    link: str = ""
    init_data: str = ""
    table: _Number = 0
    key: str = ""
    guest: str = Field(default="", pattern="^([0-9a-f]{32})?$")
    name: str | None = None
    replaces: _Number = 0
    forget: bool = False
    home: bool = False


class Session(Data):
    token: str


class HeldSeat(Data):
    label: str
    person: int


class Door(Data):
    language: str
    title: str
    text: str
    label: str
    name: str
    submit: str
    seats: list[HeldSeat]
    home: str


class TapData(Data):
    verb: taps.Verb
    table: _Number
    value: str = Field(pattern="^[A-Za-z0-9_-]{0,48}$")
    turn: tuple[_Number, _Number]

    @classmethod
    def of(cls, tap: taps.Tap) -> "TapData":
        return cls(verb=tap.verb, table=tap.table_id, value=tap.value, turn=tap.turn)


class Button(Data):
    label: str
    data: TapData
    style: str
    series: str


class File(Data):
    name: str
    text: str


class Screen(Data):
    title: str
    text: str
    rows: list[list[Button]]
    picture: str | None
    file: File | None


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


class Control(Data):
    name: str
    label: str
    data: TapData
    on: bool

    @classmethod
    def of(cls, name: str, label: str, tap: taps.Tap, *, on: bool = False) -> "Control":
        return cls(name=name, label=label, data=TapData.of(tap), on=on)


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


class Invitation(Data):
    link: str
    code: str
    renew: Button


class Choice(Data):
    label: str
    about: str = ""
    chosen: bool
    data: TapData


class Option(Data):
    name: str
    title: str
    choices: list[Choice]


class Topic(Data):
    title: str
    options: list[Option]


class LobbySeat(Data):
    name: str
    note: str
    kind: Literal["you", "person", "computer", "free"]


class Lobby(Data):
    seats: list[LobbySeat]
    news: list[str]
    games: list[Choice]
    options: list[Option]
    topics: list[Topic]
    rules: list[str]
    length: str
    editable: bool
    waiting: str
    deal: Control | None
    offers: list[Control] = []


class OwnTable(Data):
    label: str
    about: str
    open: bool
    waiting: bool
    calling: bool
    data: TapData


class Figure(Data):
    label: str
    value: str


class Trend(Data):
    title: str
    figures: list[Figure]
    points: list[float]
    notes: list[str]


class PastMatch(Data):
    place: str
    won: bool
    net: str
    company: str
    about: str
    replay: TapData
    review: Control | None


class Home(Data):
    name: str
    tables: list[OwnTable]
    starts: list[Control]
    games: list[Choice]
    trends: list[Trend]
    matches: list[PastMatch]
    showing: str
    newer: TapData | None
    older: TapData | None


class Break(Data):
    figures: list[Figure]
    label: str
    ends_at: float | None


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
    prompt: list[str] = []
    passed_for: PassedFor | None = None
    notices: list[str]
    log: list[str]
    hand: Hand | None = None
    controls: list[Control] = []
    idle: list[Control] = []
    phrases: list[Button] = []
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
    language: _HtmlLanguage
    words: dict[str, str]
    now: float


class Reply(Data):
    type: Literal["reply"] = "reply"
    screen: Screen
    replaces: bool
    hint: list[str] | None


class Done(Data):
    type: Literal["done"] = "done"


class OpenSeat(Data):
    name: str
    computer: bool
    cards: list[str]
    count: int


class Made(Data):
    position: int
    seat: int
    cards: list[str]


class Step(Data):
    move: Made | None
    text: str
    trick: list[Made]
    top: Top | None
    on_turn: int | None


class Analysis(Data):
    type: Literal["analysis"] = "analysis"
    table: int
    deal: int
    deals: int
    seats: list[OpenSeat]
    nets: list[str]
    you: int | None
    steps: list[Step]
    choices: list[int]
    no_retry: str
    two_colours: bool
    reviewing: bool = False


class Mark(Data):
    position: int
    severity: str
    cost: float
    label: str


class Marks(Data):
    type: Literal["marks"] = "marks"
    table: int
    deal: int
    ready: bool
    summary: list[str]
    marks: list[Mark]


class Valued(Data):
    cards: list[str]
    value: float
    played: bool


class Weighed(Data):
    type: Literal["weighed"] = "weighed"
    table: int
    deal: int
    position: int
    cost: float
    options: list[Valued]


class TooBusy(Data):
    type: Literal["tooBusy"] = "tooBusy"


class Puzzle(Data):
    type: Literal["puzzle"] = "puzzle"
    table: int
    deal: int
    position: int
    seats: list[OpenSeat]
    you: int
    step: Step
    played: list[str]
    plays: list[Play]
    may_pass: bool
    two_colours: bool
    series: bool


class Solution(Data):
    type: Literal["solution"] = "solution"
    table: int
    deal: int
    position: int
    right: bool | None
    verdict: str
    better: list[str]
    mark: Mark
    reason: str
    no_retry: str


class Checked(Data):
    type: Literal["checked"] = "checked"
    cards: list[str]
    label: str


class Grouped(Data):
    type: Literal["grouped"] = "grouped"
    plays: list[list[str]]


class Refusal(Data):
    type: Literal["refusal"] = "refusal"
    language: _HtmlLanguage
    title: str
    text: str
    close: str
    temporary: bool
    retry: float
    forget: str
    home: str


class Move(Data):
    type: Literal["move"]
    table: _Number
    turn: tuple[_Number, _Number]
    cards: _Cards


class Tap(Data):
    type: Literal["tap"]
    data: TapData
    text: str = ""


class Check(Data):
    type: Literal["check"]
    cards: _Cards


class Group(Data):
    type: Literal["group"]


class Presence(Data):
    type: Literal["presence"]
    visible: bool
    idle: _Number = 0


FromPage = Move | Tap | Check | Group | Presence
FROM_PAGE: TypeAdapter[FromPage] = TypeAdapter(Annotated[FromPage, Field(discriminator="type")])
