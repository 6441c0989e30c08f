"""The parts of discord.py that we rely on, but that it does not document. Any release may change
them, so `pyproject.toml` allows one minor version and `test_undocumented.py` checks each.

Besides what this module touches:

- `Client.launch_shard` overrides a method, which the library calls again while handling a failure.
- `tracing.py` counts on the library to let an exception of ours through, on every route.
"""

import logging
import threading
from typing import Any, NamedTuple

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


class RawView(NamedTuple):
    """Buttons already in the API's form. Presses are routed by their data, even after a restart."""

    action_rows: list[dict[str, Any]]

    def to_components(self) -> list[dict[str, Any]]:
        return self.action_rows

    def has_components_v2(self) -> bool:
        return False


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


# The library's own ways to send and edit build a message, with every button, from each reply.


async def send(client: discord.Client, channel_id: str, **fields: Any) -> int:
    """Returns the message's id."""
    with handle_message_parameters(**fields) as parameters:
        return int((await client.http.send_message(channel_id, params=parameters))["id"])


async def edit(client: discord.Client, channel_id: str, message_id: str, **fields: Any) -> None:
    with handle_message_parameters(**fields) as parameters:
        await client.http.edit_message(channel_id, message_id, params=parameters)


async def answer(interaction: discord.Interaction, *, afresh: bool, **fields: Any) -> None:
    """Follow up with a new message, or else edit the original response."""
    webhooks = async_context.get()
    call = webhooks.execute_webhook if afresh else webhooks.edit_original_interaction_response
    with handle_message_parameters(**fields) as parameters:
        address = interaction.application_id, interaction.token
        await call(*address, session=interaction._session, **parameters._asdict())


def ignore_echoes(client: discord.Client) -> None:
    """The gateway repeats all that we send to a DM, and the library would build each message."""
    parsers = client._connection.parsers
    create = parsers["MESSAGE_CREATE"]
    parsers["MESSAGE_CREATE"] = lambda data: None if data["author"].get("bot") else create(data)
    parsers["MESSAGE_UPDATE"] = parsers["MESSAGE_DELETE"] = lambda _: None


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
