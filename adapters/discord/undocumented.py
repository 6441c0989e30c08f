"""The parts of discord.py that we rely on, but that it does not document. Any release may change
them, so `pyproject.toml` allows one minor version and `test_undocumented.py` checks each.

Besides what this module touches:

- `Client.launch_shard` overrides a method, which the library calls again while handling a failure.
- `tracing.py` counts on the library to let an exception of ours through, on every route.
"""

import logging
import threading
from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordWebSocket, KeepAliveHandler
from discord.http import Route, handle_message_parameters
from discord.webhook.async_ import async_context
from yarl import URL

QUOTING_LOGGERS = ("discord.gateway", "discord.http", "discord.state", "discord.webhook.async_")
"""Their debug records quote whole messages, button data and interaction tokens."""
SHARD_LOGGER = "discord.shard"
"""It prints a traceback for each failure to connect, which we name in a line."""


class RawView(discord.ui.View):
    """Buttons already in the API's form, which spares building an object for each.

    It has no items, so the library does not keep it to listen for presses. They are routed by
    their data instead, which also works after a restart.
    """

    def __init__(self, action_rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._action_rows = action_rows

    def to_components(self) -> list[dict[str, Any]]:
        return self._action_rows


def set_api_url(origin: str) -> None:
    Route.BASE = f"{origin.rstrip('/')}/api/v10"


def set_gateway_url(url: URL) -> None:
    """Where the library starts the next session, when one is invalidated."""
    DiscordWebSocket.DEFAULT_GATEWAY = url


def set_connector(client: discord.Client, connector: aiohttp.BaseConnector) -> None:
    """Before logging in. The constructor takes one too, but it would need a running loop."""
    client.http.connector = connector


async def close_connections(client: discord.Client) -> None:
    # The library leaves the heartbeat running on a socket that it had not finished opening.
    for thread in threading.enumerate():
        if isinstance(thread, KeepAliveHandler) and thread.ws._connection is client._connection:
            thread.stop()
    await client.http.close()


async def request_commands(client: discord.Client, method: str, **arguments: Any) -> Any:
    path = "/applications/{application_id}/commands"
    route = Route(method, path, application_id=client.application_id)
    return await client.http.request(route, **arguments)


async def edit(client: discord.Client, channel_id: str, message_id: str, **changes: Any) -> None:
    """As `PartialMessage.edit`, without building the message and its buttons from the reply."""
    with handle_message_parameters(**changes) as parameters:
        await client.http.edit_message(channel_id, message_id, params=parameters)


async def edit_original(interaction: discord.Interaction, **changes: Any) -> None:
    """Likewise, for `Interaction.edit_original_response`."""
    with handle_message_parameters(**changes) as parameters:
        await async_context.get().edit_original_interaction_response(
            interaction.application_id,
            interaction.token,
            session=interaction._session,
            **parameters._asdict(),
        )


def ignore_edits(client: discord.Client) -> None:
    """The gateway echoes each edit of a DM, and the library would build a message from it."""
    client._connection.parsers["MESSAGE_UPDATE"] = lambda _: None


def forget_thread(thread: discord.Thread) -> None:
    thread.guild._remove_thread(thread)


def quieten_library() -> None:
    for name in QUOTING_LOGGERS:
        logging.getLogger(name).addFilter(_above_debug)
    logging.getLogger(SHARD_LOGGER).addFilter(_without_traceback)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def _above_debug(record: logging.LogRecord) -> bool:
    return record.levelno > logging.DEBUG


def _without_traceback(record: logging.LogRecord) -> bool:
    return not record.exc_info
