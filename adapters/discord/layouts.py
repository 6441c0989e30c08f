"""Tell the bot who can view each server's channels, whether or not anyone uses it there."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable

import discord

from adapters.discord import events
from bot.platform.events import ServerLayout


class Layouts:
    def __init__(self, tell: Callable[[ServerLayout], Awaitable[bool]]) -> None:
        self._tell = tell
        self._told: set[int] = set()
        self._changes: Counter[int] = Counter()
        self._locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    def begin_session(self) -> None:
        """Anything may have changed since the last."""
        self._told.clear()

    async def changed(self, guild: discord.Guild) -> None:
        self._changes[guild.id] += 1
        await self._bring_up_to_date(guild, again=True)

    def changes(self, guild: discord.Guild | None) -> int:
        return self._changes[guild.id] if guild else 0

    async def is_known(self, guild: discord.Guild | None) -> bool:
        """Wait until the bot has been told the present layout, if it can be."""
        return guild is None or await self._bring_up_to_date(guild)

    async def repeat_if_changed(self, guild: discord.Guild | None, since: int) -> None:
        """An event read before a change may have stored its older account of a place after it."""
        if guild and self.changes(guild) != since:
            await self._bring_up_to_date(guild, again=True)

    async def _bring_up_to_date(self, guild: discord.Guild, *, again: bool = False) -> bool:
        async with self._locks[guild.id]:
            if again or guild.unavailable:
                self._told.discard(guild.id)
            due = not (guild.id in self._told or guild.unavailable)
            if due and await self._tell(events.layout(guild)):
                self._told.add(guild.id)
            return guild.id in self._told
