"""One page's socket. It is sent only the newest state, so a slow page skips to the present."""

import asyncio
import contextlib
import json
from collections import deque
from typing import Annotated, Literal

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from adapters.web.acting import Actions, Replies
from adapters.web.hub import Hub
from adapters.web.modes import retry_of, round_of
from adapters.web.player import Player
from adapters.web.presence import note_presence
from adapters.web.readers import Denied, Reader
from adapters.web.screens import plain
from adapters.web.screens.plain import Json
from adapters.web.screens.refusals import HTML_LANGUAGES, Denial
from adapters.web.screens.words import words
from bot.app import App
from bot.chat.actions import Action
from bot.chat.throttle import Throttle
from bot.delivery import displays
from bot.features.tournament.tournament import Tournament
from bot.game import from_codes
from bot.game.cards import Hand
from bot.languages import Language
from bot.platform.screen import Screen
from bot.screens import panel_buttons, refusals
from bot.screens.panel import panel
from bot.screens.taps import Tap, Verb, cards_in_value, cards_value
from bot.store.errors import Unavailable
from bot.tables import deadlines
from bot.tables.participants import Person
from bot.tables.problems import Problem
from bot.tables.seat import Control
from bot.tables.table import Table, Turn
from bot.tables.views import panel_view
from bot.tasks import until_one_ends

MOST_AT_ONCE, MOST_A_SECOND = 30, 10
SEND_TIMEOUT = 10
"""Real seconds for which a page may take nothing in, before it is dropped."""
MOST_UNSENT = 64
FOLLOW_SECONDS = 2
"""How often a page at an ended table asks whether another process has begun the next."""

_SLOW = (Verb.REVIEW, Verb.REPLAY)
"""These may wait for a review, and no move waits for them."""

_Number = Annotated[int, Field(ge=0, lt=10**9)]
_Cards = Annotated[list[Annotated[str, Field(pattern="^[2-9TJQKA][DCHS]$")]], Field(max_length=18)]


class _Move(BaseModel):
    type: Literal["move"]
    table: _Number
    turn: tuple[_Number, _Number]
    cards: _Cards


class _Tap(BaseModel):
    type: Literal["tap"]
    data: str


class _Check(BaseModel):
    type: Literal["check"]
    cards: _Cards


class _Presence(BaseModel):
    type: Literal["presence"]
    visible: bool
    idle: _Number = 0


_Asked = _Move | _Tap | _Check | _Presence
_FROM_PAGE: TypeAdapter[_Asked] = TypeAdapter(Annotated[_Asked, Field(discriminator="type")])


class Connection:
    def __init__(
        self, socket: web.WebSocketResponse, reader: Reader, app: App, hub: Hub, actions: Actions
    ) -> None:
        self.reader = reader
        self._socket, self._hub, self._actions = socket, hub, actions
        self._gate, self._reports, self._features = app.gate, app.reports, app.features
        self._throttle = Throttle(MOST_AT_ONCE, 1 / MOST_A_SECOND)
        self._wake = asyncio.Event()
        self._stale = self._may_have_moved = True
        self._slow_taps: asyncio.Queue[tuple[Player, str]] = asyncio.Queue()
        self._unsent: deque[Json] = deque()
        self._sent_state = self._sent_language = ""

    async def run(self) -> None:
        """Until the page goes. Raises `Denied`, or `TimeoutError` for one that takes nothing in."""
        try:
            with self._hub.connected(self):
                await until_one_ends(self._write(), self._read(), self._answer_slow_taps())
        finally:
            self.reader.used_at = None
            await self._note_presence(self.reader.table)

    def changed(self, table: Table, *, visible: bool) -> None:
        shown = self.reader.table
        if table.id != shown.id:
            self._may_have_moved |= bool(
                shown.ending or retry_of(shown.mode) or retry_of(table.mode)
            )
        elif table.version > shown.version:
            self.reader.table = table
            self._stale |= visible or table.version > shown.version + 1
            self._may_have_moved |= bool(table.ending)
        self._wake.set()

    def refresh(self) -> None:
        self._stale = True
        self._wake.set()

    def tournament_changed(self, tournament: Tournament) -> None:
        shown = self.reader.table
        if (
            shown.ending
            and round_of(shown.mode)
            and round_of(shown.mode).tournament_id == tournament.id
        ):
            self.reader.tournament = tournament
            self._stale = self._may_have_moved = True
            self._wake.set()

    # To the page

    async def _write(self) -> None:
        while True:
            self._wake.clear()
            if self._may_have_moved:
                await self._follow()
            if self._stale:
                await self._send_state()
            self._report_prompt()
            # An answer waits for the state that it goes with.
            while self._unsent and not (self._stale or self._may_have_moved):
                await self._send(json.dumps(self._unsent.popleft(), ensure_ascii=False))
            if self.reader.table.ending and self._gate.database.shared:
                await self._gate.clock.wait(self._wake, FOLLOW_SECONDS)
                self._may_have_moved = True
            else:
                await self._wake.wait()

    async def _follow(self) -> None:
        self._may_have_moved, before = False, self.reader.table
        tournament = self.reader.tournament
        await self.reader.follow(self._gate)
        self._hub.note_table(self)
        # The table may have changed again while it was being read.
        found = self.reader.table
        self.reader.table = max(found, self._gate.cached_table(found.id) or found, key=_version)
        self._stale |= self.reader.table != before or retry_of(found.mode) is not None
        self._stale |= self.reader.tournament != tournament
        if found.id != before.id:
            await self._note_presence(self._gate.cached_table(before.id) or before)
            await self._note_presence(self.reader.table)

    async def _send_state(self) -> None:
        self._stale = False
        with contextlib.suppress(Unavailable):
            await self._gate.outages.record()
        while True:
            table = self.reader.table
            past = await self._hub.past(table)
            reader, say = self.reader, self.reader.language()
            reader.ending = None
            if table.ending and isinstance(reader, Player):
                own = panel(panel_view(table, reader.person_id, self._gate.clock.now()), say)
                showing = displays.Showing(self._gate, table, reader.person, say)
                reader.ending = await displays.live_screen(self._features, showing, own)
            if table is self.reader.table:
                break
        # The table itself is given back an outage only with its next change.
        self.reader.table = deadlines.catch_up(table, self._gate.outages.recent, None)
        now, say = self._gate.clock.now(), self.reader.language()
        text = json.dumps(self.reader.state(past, now), ensure_ascii=False, separators=(",", ":"))
        if say != self._sent_language:
            self._sent_language = say
            told = {"type": "words", "language": HTML_LANGUAGES[say], "words": words(say)}
            await self._send(json.dumps(told | {"now": now}, ensure_ascii=False))
        # Even an unchanged state would tell of what another player does in private.
        if text != self._sent_state:
            self._sent_state = text
            await self._send(text)

    def _report_prompt(self) -> None:
        """Where the page stands in for the DM, it is also what starts the turn's clock."""
        table, reader = self.reader.table, self.reader
        if isinstance(reader, Player) and table.on_turn is not None and not table.mode.alone:
            seat = table.seats[table.on_turn]
            theirs = seat.person is not None and seat.person.id == reader.person_id
            shown = reader.used_at and not self._stale
            if theirs and shown and seat.elsewhere and seat.control is Control.PLAYER:
                self._reports.prompted(table)

    async def _send(self, text: str) -> None:
        async with asyncio.timeout(SEND_TIMEOUT):
            await self._socket.send_str(text)

    def _answer(self, message: Json) -> None:
        if len(self._unsent) >= MOST_UNSENT:
            raise Denied(Denial.BUSY)
        self._unsent.append(message)
        self._wake.set()

    # From the page

    async def _read(self) -> None:
        async for message in self._socket:
            now = asyncio.get_running_loop().time()
            if not self._throttle.allows(None, now):
                raise Denied(Denial.BUSY)
            self._throttle.count(None, now)
            try:
                asked = _FROM_PAGE.validate_json(
                    message.data if message.type is WSMsgType.TEXT else ""
                )
            except ValidationError:
                await self._socket.close(code=WSCloseCode.UNSUPPORTED_DATA)
                return
            if isinstance(self.reader, Player):
                await self._obey(self.reader, asked)
            elif isinstance(asked, _Move | _Tap):
                self._answer({"type": "done"})

    async def _obey(self, player: Player, asked: _Asked) -> None:
        now = self._gate.clock.now()
        player.require_unexpired(now)
        if isinstance(asked, _Check):  # A page asks this by itself, even when it is hidden.
            view = panel_view(player.table, player.person.id, now)
            label = panel_buttons.picks_label(view, _hand(asked.cards), player.language())
            self._answer({"type": "checked", "cards": asked.cards, "label": label})
            return
        player.used_at = now
        if isinstance(asked, _Presence):
            player.used_at = now - asked.idle if asked.visible else None
        await self._note_presence(player.table)
        if isinstance(asked, _Move):
            value = cards_value(_hand(asked.cards) or None)
            await self._tap(player, Tap(Verb.PLAY, asked.table, value, Turn(*asked.turn)).data)
        elif isinstance(asked, _Tap) and not asked.data.startswith(_SLOW):
            await self._tap(player, asked.data)
        elif isinstance(asked, _Tap):
            if self._slow_taps.qsize() >= MOST_UNSENT:
                raise Denied(Denial.BUSY)
            self._slow_taps.put_nowait((player, asked.data))

    async def _answer_slow_taps(self) -> None:
        while True:
            await self._tap(*await self._slow_taps.get())

    async def _tap(self, player: Player, data: str) -> None:
        tap, table, say = Tap.read(data), player.table, player.language()
        if tap is None or not player.may_tap(data):
            replies = [(refusals.problem(Problem.OLD_BUTTON, say), False)]
        elif tap.verb is Verb.HAND:
            replies = []
            if retry_of(table.mode):
                await self._actions.take(player.person, Action.of(Tap(Verb.LEAVE, table.id)))
                player.leave_retry()
                self._stale = self._may_have_moved = True
        else:
            opens = tap.verb in (Verb.SETTINGS, Verb.LANGUAGE) and not tap.value
            action = Action(tap.verb) if opens else Action.of(tap)
            player.asked_for_retry |= tap.verb is Verb.RETRY
            person = player.person
            replies = self._by_dm(person, tap, await player.take(self._actions, action), say)
            self._may_have_moved |= bool(table.ending)
        for screen, replaces in replies:
            advised = (
                tap and tap.verb is Verb.HINT and screen.rows and Tap.read(screen.rows[0][0].data)
            )
            hint = plain.codes(_cards_of(advised.value)) if advised else None
            shown = plain.screen(screen, player.may_tap, say)
            self._answer({"type": "reply", "screen": shown, "replaces": replaces, "hint": hint})
        self._answer({"type": "done"})

    def _by_dm(self, person: Person, tap: Tap, replies: Replies, say: Language) -> Replies:
        """Send there what the page cannot keep, and return what is left for the page."""
        actions, table = self._actions, self.reader.table
        if (
            tap.verb is Verb.LEAVE
            and round_of(table.mode)
            and round_of(table.mode).tournament_id == tap.table_id
        ):
            # The page is about to close, and the answer has the way back.
            return [each for each in replies if not actions.send_to_dm(person, each[0])]
        files = [screen for screen, _ in replies if screen.file]
        # Telegram's frame allows no download.
        if files and actions.in_mini_app(person):
            if actions.send_to_dm(person, files[0]):
                return [(Screen(say("I have sent the record to our DM.")), False)]
            return [(Screen(say("I cannot send you a DM. Unblock me, and try again.")), False)]
        return replies

    async def _note_presence(self, table: Table) -> None:
        if isinstance(self.reader, Player):
            await note_presence(self._gate, self._hub, self.reader, table)


def _version(table: Table) -> int:
    return table.version


def _hand(codes: list[str]) -> Hand:
    return from_codes(" ".join(set(codes)))


def _cards_of(value: str) -> Hand:
    return () if value == cards_value(None) else cards_in_value(value)
