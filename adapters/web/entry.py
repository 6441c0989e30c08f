"""From a link or Telegram's launch data to a session, and from a session to its reader."""

from typing import Protocol

from pydantic import BaseModel, Field

from adapters.web.launch_data import verified_user_id
from adapters.web.player import Player
from adapters.web.readers import Denied, Reader, Spectator
from bot.languages import Language
from bot.screens.web.refusals import Denial
from bot.service.gate import Gate
from bot.store import people
from bot.tables import web_tokens
from bot.tables.problems import BrokenTable, NewerTable, Refused
from bot.tables.table import Table
from bot.tables.web_tokens import Grant, Token


class Entry(BaseModel):
    link: str = ""
    init_data: str = Field(default="", alias="initData")
    table: int = Field(default=0, ge=0, lt=10**9)


class Admission(Protocol):
    """Both raise `Denied` or `Unavailable`."""

    async def session(self, entry: Entry) -> str: ...

    async def reader(self, session: str, say: Language) -> Reader: ...


class SignedAdmission:
    """Nothing is stored, so redeeming spends nothing, and a session outlasts a restart."""

    def __init__(self, gate: Gate, telegram_token: str | None) -> None:
        self._gate = gate
        self._telegram_token = telegram_token

    async def session(self, entry: Entry) -> str:
        if entry.init_data:
            person_id, table = (
                await self._launched_by(entry.init_data),
                await self._table(entry.table),
            )
        else:
            token, table = await self._verified(entry.link, Grant.LINK, Grant.WATCH)
            if token.grant is Grant.WATCH:
                return entry.link
            person_id = token.holder_id
        if person_id not in table.people or not table.web_secret:
            raise Denied(Denial.NOT_AT_TABLE)
        return web_tokens.session(table, person_id, self._gate.clock.now())

    async def reader(self, session: str, say: Language) -> Reader:
        token, table = await self._verified(session, Grant.SESSION, Grant.WATCH)
        if token.grant is Grant.WATCH:
            return Spectator(table, token.holder_id, say)
        return Player(table, token.holder_id, token.expires_at)

    async def _launched_by(self, init_data: str) -> int:
        token, now = self._telegram_token, self._gate.clock.now()
        user_id = verified_user_id(init_data, token, now) if token else None
        if user_id is None:
            raise Denied(Denial.BAD_LINK)
        person = await self._gate.database.read(people.find, "telegram", user_id)
        return person.id if person else 0

    async def _verified(self, text: str, *grants: Grant) -> tuple[Token, Table]:
        token = Token.read(text)
        if token is None or token.grant not in grants:
            raise Denied(Denial.BAD_LINK)
        table = await self._table(token.table_id)
        if not token.is_valid(text, table, self._gate.clock.now()):
            raise Denied(Denial.BAD_LINK)
        return token, table

    async def _table(self, table_id: int) -> Table:
        try:
            return await self._gate.get(table_id)
        except (Refused, BrokenTable, NewerTable):
            raise Denied(Denial.BAD_LINK) from None
