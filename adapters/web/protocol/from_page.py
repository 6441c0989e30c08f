"""All that a page may send over its socket."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from adapters.web.protocol.common import (
    Data,
    Number,
    TapData,
)

Cards = Annotated[list[Annotated[str, Field(pattern="^[2-9TJQKA][DCHS]$")]], Field(max_length=18)]


class Move(Data):
    type: Literal["move"]
    table: Number
    turn: tuple[Number, Number]
    cards: Cards


class Tap(Data):
    type: Literal["tap"]
    data: TapData
    text: str = ""


class Check(Data):
    type: Literal["check"]
    cards: Cards


class Group(Data):
    type: Literal["group"]


class Presence(Data):
    type: Literal["presence"]
    visible: bool
    idle: Number = 0


FromPage = Move | Tap | Check | Group | Presence
FROM_PAGE: TypeAdapter[FromPage] = TypeAdapter(Annotated[FromPage, Field(discriminator="type")])
