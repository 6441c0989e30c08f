"""Asking for a session, and what may come in its place."""

from typing import Literal

from pydantic import Field

from adapters.web.protocol.common import Data, HtmlLanguage, Number


class Entry(Data):
    link: str = ""
    init_data: str = ""
    table: Number = 0
    key: str = ""
    guest: str = Field(default="", pattern="^([0-9a-f]{32})?$")
    name: str | None = None
    replaces: Number = 0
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


class Refusal(Data):
    type: Literal["refusal"] = "refusal"
    language: HtmlLanguage
    title: str
    text: str
    close: str
    temporary: bool
    retry: float
    forget: str
    home: str
