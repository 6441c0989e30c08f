"""One session on Discord's gateway, and what each of its events means to the bot."""

import asyncio
import contextlib
import logging
from collections.abc import Callable

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from yarl import URL

from adapters.discord import events
from adapters.discord.failures import attempt, growing_pauses, without_retries
from adapters.discord.letters import clip
from adapters.discord.menu import slash_commands
from adapters.discord.responders import InteractionResponder, succeeds
from adapters.timestamps import Timestamps
from bot.chat.events import BadToken, Identity, Listener, PlainResponder
from bot.clock import Clock
from bot.delivery.messenger import Failure, TryLater

log = logging.getLogger(__name__)

# Real seconds. Discord waits three for suggestions.
SUGGESTION_TIMEOUT = 2.0
CLOSING_TIMEOUT = 2.0

_AUTHENTICATION_FAILED = 4004
_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


class Client(discord.AutoShardedClient):
    """It resumes a dropped connection at once if it can. If not, it ends, and cannot be reused.

    Every shard runs here, because presses in DMs all arrive on the first.
    """

    listener: Listener
    on_connected: Callable[[Identity], None]

    def __init__(self, clock: Clock, timestamps: Timestamps, gateway_url: str | None) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            http_trace=without_retries(),
        )
        self._clock = clock
        self._timestamps = timestamps
        self._gateway_url = gateway_url
        self._launched: set[int] = set()
        self._registering: asyncio.Task[None] | None = None

    @property
    def logged_in(self) -> bool:
        return self.application is not None and not self.is_closed()

    @property
    def identity(self) -> Identity:
        assert self.user is not None
        assert self.application_id is not None
        link = discord.utils.oauth_url(self.application_id, permissions=_PERMISSIONS)
        return Identity(self.user.name, link)

    async def log_in(self, token: str) -> None:
        """Raises `BadToken` or `TryLater`."""
        try:
            await attempt(self.login(token))
        except discord.LoginFailure:
            raise BadToken("Discord refused the token") from None
        except TryLater:
            raise
        except Failure as failure:
            raise TryLater from failure

    async def serve(self) -> None:
        """Take events until the connection is lost for good. Raises `BadToken` or `TryLater`."""
        try:
            await self.connect(reconnect=False)
        except discord.ConnectionClosed as closed:
            if closed.code == _AUTHENTICATION_FAILED:
                raise BadToken("Discord refused the token") from None
            log.warning("Discord closed the gateway with code %d", closed.code)
        except (discord.DiscordException, aiohttp.ClientError, OSError):
            raise TryLater from None

    async def shut_down(self) -> None:
        """Close, without waiting long for Discord to say goodbye."""
        if self._registering:
            self._registering.cancel()
        try:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(CLOSING_TIMEOUT):
                    await self.close()
        finally:
            await self.http.close()

    async def register_commands(self) -> None:
        """Replace the slash commands. If Discord is busy, go on trying in the background."""
        if not await self._try_registering():
            self._registering = asyncio.create_task(self._keep_registering())

    async def _keep_registering(self) -> None:
        for pause in growing_pauses():
            await self._clock.sleep(pause)
            if await self._try_registering():
                return

    async def _try_registering(self) -> bool:
        """Whether the matter is settled, for better or worse."""
        assert self.application_id is not None
        try:
            await attempt(
                self.http.bulk_upsert_global_commands(self.application_id, slash_commands())
            )
        except TryLater:
            return False
        except Failure as failure:
            log.error("Discord refused the command menu, so the old one stays: %s", failure)
        return True

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        if shard_id in self._launched:
            # discord.py would keep calling this every five seconds, however long the outage.
            raise TryLater
        self._launched.add(shard_id)
        # When a session is invalidated, discord.py starts the next one at its default address.
        gateway = DiscordWebSocket.DEFAULT_GATEWAY = URL(self._gateway_url or gateway)
        await super().launch_shard(gateway, shard_id, initial=initial)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if not initial:
            await self._clock.sleep(5)  # Discord allows one new session in five seconds.

    async def on_connect(self) -> None:
        # Not `on_ready`, which waits for the list of servers. Nothing here needs it.
        self.on_connected(self.identity)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        match interaction.type:
            case discord.InteractionType.application_command | discord.InteractionType.component:
                # Read first, since a slow acknowledgement must not make it look newer.
                event = events.from_interaction(interaction, self._timestamps)
                async with InteractionResponder(interaction) as responder:
                    await self.listener.handle(event, responder)
            case discord.InteractionType.autocomplete:
                await self._suggest(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if event := events.from_dm(message, self._timestamps):
            await self.listener.handle(event, PlainResponder())

    async def on_thread_remove(self, thread: discord.Thread) -> None:
        if thread.is_private():  # discord.py would go on listing it, as if the bot were in it.
            thread.guild._remove_thread(thread)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for channel in [*guild.channels, *guild.threads]:
            await self.listener.chat_gone(events.PLATFORM, str(channel.id))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.listener.chat_gone(events.PLATFORM, str(channel.id))

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self.listener.chat_gone(events.PLATFORM, str(deleted.thread_id))

    async def _suggest(self, interaction: discord.Interaction) -> None:
        sender, text = events.sender(interaction), events.half_typed(interaction)
        try:
            async with asyncio.timeout(SUGGESTION_TIMEOUT):
                suggestions = await self.listener.suggest(events.PLATFORM, sender, text)
        except TimeoutError:
            suggestions = []
        choices = [
            discord.app_commands.Choice(name=clip(label, 100), value=value)
            for label, value in suggestions[:25]
        ]
        await succeeds(interaction.response.autocomplete(choices))
