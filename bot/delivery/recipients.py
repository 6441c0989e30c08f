"""Which messages a table wants on a platform, how urgently, and what each should show."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.delivery.budget import Priority
from bot.languages import Language
from bot.platform.messenger import Address
from bot.platform.screen import Screen
from bot.screens import endings
from bot.screens.board import board
from bot.screens.panel import panel
from bot.store.messages import MessageKind
from bot.tables.participants import Chat, Person, Preferences
from bot.tables.table import Control, Table
from bot.tables.views import Player, ResultView, TableView, panel_view, table_view


class Key(NamedTuple):
    kind: MessageKind
    reader_id: int


@dataclass(frozen=True, slots=True)
class Reader:
    """A chat that shows the board, or a person with a panel."""

    who: Chat | Person
    joined_after: int
    occasion: int
    touched: int
    """The last version that they are waiting to see."""
    prompts: bool
    """Whether their message is how the player on turn finds out."""
    reachable: bool

    @property
    def live_key(self) -> Key:
        return Key(
            MessageKind.PANEL if isinstance(self.who, Person) else MessageKind.BOARD, self.who.id
        )

    @property
    def result_key(self) -> Key:
        return Key(
            MessageKind.DM_RESULT if isinstance(self.who, Person) else MessageKind.CHAT_RESULT,
            self.who.id,
        )

    @property
    def address(self) -> Address:
        return address_of(self.who)

    @property
    def language(self) -> Language:
        return Language.of(self.who.tag if isinstance(self.who, Person) else self.who.language)

    @property
    def preferences(self) -> Preferences:
        if isinstance(self.who, Person):
            return self.who.settings
        return Preferences(text_only=self.who.text_only)

    def need(self, shown_version: int) -> Priority:
        if self.touched <= shown_version:
            return Priority.WAITING if isinstance(self.who, Person) else Priority.BOARD
        return Priority.TURN if self.prompts else Priority.MOVER


def address_of(who: Chat | Person) -> Address:
    """Until a person's DM has been opened, this only names a lane in which to open it."""
    if isinstance(who, Chat):
        return Address(who.channel_id, who.topic_id)
    return Address(who.dm_id or f"user {who.user_id}", private=True)


def readers(table: Table, platform: str) -> Iterator[Reader]:
    awaited = table.seats[table.on_turn] if table.on_turn is not None else None
    if awaited and awaited.control is not Control.PLAYER:
        awaited = None
    for seat in table.members.values():
        if seat.person and seat.person.platform == platform:
            panel = seat.panel
            # The player on turn is waiting for every change, even one that is not their doing.
            touched = table.version if seat is awaited else panel.urgent_version
            yield Reader(
                seat.person,
                seat.joined_after,
                panel.repost_version,
                touched,
                seat is awaited,
                not seat.dm_closed,
            )
    called_in = awaited.chat_id if awaited and awaited.dm_closed else None
    for shown in table.boards:
        if shown.chat.platform == platform:
            # People watch a lobby while they tap it, so it cannot wait as a board can.
            touched = table.version if table.match is None else shown.repost_version
            yield Reader(
                shown.chat,
                shown.joined_after,
                shown.repost_version,
                touched,
                shown.chat.id == called_in,
                not shown.lost,
            )


def live_screen(
    table: Table, reader: Reader, now: float, sitting: Mapping[int, int], *, nameless: bool = False
) -> Screen:
    """A reader's board or panel."""

    def dressed(view: TableView) -> TableView:
        if nameless:
            view = replace(
                view, players=_nameless(view.players), newcomers=_nameless(view.newcomers)
            )
        return replace(view, sitting=sitting) if sitting else view

    if isinstance(reader.who, Person):
        view = panel_view(table, reader.who.id, now)
        return panel(replace(view, table=dressed(view.table)), reader.language)
    called = (
        table.seats[table.on_turn].person if reader.prompts and table.on_turn is not None else None
    )
    return board(dressed(table_view(table)), reader.language, called.user_id if called else None)


def result_screen(view: ResultView, reader: Reader, *, nameless: bool = False) -> Screen:
    if nameless:
        view = replace(view, players=_nameless(view.players))
    return endings.result(view, reader.language, two_colours=reader.preferences.two_colours)


def _nameless(players: tuple[Player, ...]) -> tuple[Player, ...]:
    return tuple(replace(player, name=player.name and "") for player in players)
