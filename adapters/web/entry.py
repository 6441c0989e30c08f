"""From a link or Telegram's launch data to a session, and from a session to its reader."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from adapters.web import tokens
from adapters.web.denials import BAD_LINK, Denied
from adapters.web.mini_app import MiniAppPlayer
from adapters.web.no_table import NO_TABLE, no_table
from adapters.web.player import Player, why_out
from adapters.web.protocol import Door, Entry
from adapters.web.readers import Reader, Spectator
from adapters.web.round_spectator import RoundSpectator
from adapters.web.tokens import Grant, Token, verified_launch
from bot.chat.core import Core
from bot.languages import Language
from bot.store import people
from bot.tables.problems import BrokenTable, NewerTable, Refused
from bot.tables.table import Table


class Caller(NamedTuple):
    address: str
    say: Language
    at_a_page: Callable[[int], bool]
    """Whether someone, by their id, has a page in view."""


class Admission(Protocol):
    """Both raise `Denied` or `Unavailable`."""

    async def session(self, entry: Entry, caller: Caller) -> str | Door:
        """Its token, or what they must answer first."""

    async def reader(self, session: str, say: Language) -> Reader: ...


class SignedAdmission:
    """Nothing is stored, so redeeming spends nothing, and a session outlasts a restart."""

    def __init__(self, core: Core, telegram_token: str | None) -> None:
        self._core, self._gate = core, core.gate
        self._telegram_token = telegram_token

    async def session(self, entry: Entry, caller: Caller) -> str:
        if entry.init_data:
            person_id = await self._launched_by(entry)
            table = await self._table(entry.table, person_id)
        else:
            token, table = await self._verified(entry.link, Grant.LINK, Grant.WATCH)
            if token.grant is Grant.WATCH:
                return entry.link
            person_id = token.holder_id
        await self._require_at(table, person_id)
        grant = Grant.PROVEN if entry.init_data else Grant.SESSION
        return tokens.session(table, person_id, self._gate.clock.now(), grant)

    async def reader(self, session: str, say: Language) -> Reader:
        token, table = await self._verified(session, Grant.SESSION, Grant.PROVEN, Grant.WATCH)
        if token.grant is Grant.WATCH:
            kind = RoundSpectator if table.mode.parent_id else Spectator
            return kind(self._core, table, token.holder_id, say)
        player = MiniAppPlayer if token.grant is Grant.PROVEN else Player
        return player(self._core, table, token.holder_id, token.expires_at)

    async def _launched_by(self, entry: Entry) -> int:
        """Old launch data counts only beside a current key of the same person's."""
        secret, now = self._telegram_token, self._gate.clock.now()
        launch = verified_launch(entry.init_data, secret, now) if secret else None
        if launch is None:
            raise Denied(BAD_LINK)
        person = await self._gate.database.read(people.find, "telegram", launch.user_id)
        person_id = person.id if person else 0
        if not launch.recent:
            key, _ = await self._verified(entry.key, Grant.MINI_APP)
            if (key.holder_id, key.table_id) != (person_id, entry.table):
                raise Denied(BAD_LINK)
        return person_id

    async def _verified(self, text: str, *grants: Grant) -> tuple[Token, Table]:
        token = Token.read(text)
        if token is None or token.grant not in grants:
            raise Denied(BAD_LINK)
        table = await self._table(token.table_id, token.holder_id)
        if not token.is_valid(text, table, self._gate.clock.now()):
            if token.grant is not Grant.WATCH and token.was_given(text, table):
                await self._require_at(table, token.holder_id)  # A new link would not help.
            raise Denied(BAD_LINK)
        return token, table

    async def _require_at(self, table: Table, person_id: int) -> None:
        if person_id not in table.people or not table.link_secret:
            found = await self._gate.database.read(people.by_id, [person_id])
            raise Denied(why_out(table, found.get(person_id)))

    async def _table(self, table_id: int, person_id: int) -> Table:
        if table_id == NO_TABLE and self._telegram_token:
            for person in (await self._gate.database.read(people.by_id, [person_id])).values():
                return no_table(person, self._telegram_token)
        try:
            return await self._gate.get(table_id)
        except (Refused, BrokenTable, NewerTable):
            raise Denied(BAD_LINK) from None
