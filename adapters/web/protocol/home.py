"""The time between matches: the lobby, the home and a tournament's break."""

from typing import Literal

from pydantic import Field

from adapters.web.protocol.common import Button, Control, Data, TapData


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
    offers: list[Control] = Field(default_factory=list)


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
