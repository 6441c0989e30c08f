"""The analysis board and its puzzles."""

from typing import Literal

from adapters.web.protocol.common import Data
from adapters.web.protocol.table import (
    Play,
    Top,
)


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
