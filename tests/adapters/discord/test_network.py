"""Every connection goes the host's way, and a failed one says why."""

import errno
import re

import aiohttp
import pytest

from adapters.discord import DiscordAdapter
from adapters.network import Network
from bot.platform.failures import TryLater
from tests.adapters.discord.shorthand import edit, post, until
from tests.adapters.screens import screen


class Watched(Network):
    """Notes each path that is asked for, and raises `error` for those that match `failing`."""

    def __init__(self):
        super().__init__()
        self.paths = []
        self.failing = None
        self.error = OSError("no way through")

    def connector(self, limit=0):
        network = self

        class Connector(aiohttp.TCPConnector):
            async def connect(self, request, *rest, **named):
                network.paths.append(request.url.path)
                if network.failing and re.search(network.failing, request.url.path):
                    raise network.error
                return await super().connect(request, *rest, **named)

        return Connector(limit=limit)

    def cause(self, error):
        return f"because {error}"


@pytest.fixture
def network():
    return Watched()


@pytest.fixture
def idle_adapter(discord, clock, network):
    return DiscordAdapter(discord.token, clock, discord.api_url, discord.gateway_url, network)


async def test_every_kind_of_request_uses_the_connector(
    discord, adapter, handler, network, group, ann
):
    await post(adapter, group)
    handler.script = lambda responder: responder.reply_ephemeral(screen())
    await discord.command(ann, group, "hand")
    kinds = {path.removeprefix("/api/v10").split("/")[1] for path in network.paths}
    assert kinds >= {"users", "applications", "channels", "interactions", "webhooks"}
    assert "/gateway" in network.paths


@pytest.mark.parametrize(
    "error",
    # discord.py would sleep and retry after the last two: a reset on macOS, and on Windows.
    [OSError(errno.EHOSTUNREACH, ""), aiohttp.ClientError(), OSError(54, ""), OSError(10054, "")],
)
async def test_a_failed_connection_is_one_attempt_with_a_cause(adapter, network, group, error):
    network.failing, network.error, network.paths = "/", error, []
    for request in (adapter.identify(), post(adapter, group)):
        with pytest.raises(TryLater) as raised:
            await request
        assert raised.value.cause == network.cause(error)
    assert len(network.paths) == 2


@pytest.mark.parametrize("path", ["/users/@me", "/gateway/bot"])
async def test_the_log_names_the_cause_of_an_outage(idle_adapter, start, network, caplog, path):
    network.failing = path
    start(idle_adapter)
    await until(lambda: "trying again in 1 s: because no way through" in caplog.text)


async def test_the_log_names_why_the_gateway_will_not_open(idle_adapter, start, network, caplog):
    network.failing = "/gateway$"
    start(idle_adapter)
    await until(lambda: "out of reach" in caplog.text)
    assert "because no way through" in caplog.text
    assert "Traceback" not in caplog.text


@pytest.mark.parametrize("status", [200, 401, 403, 404, 407, 429, 502])
async def test_a_page_that_is_not_discords_blames_neither_token_nor_chat(
    discord, adapter, group, status
):
    discord.intercepted = (status, "<h1>Log in to use this network</h1>")
    for request in (adapter.identify(), post(adapter, group)):
        with pytest.raises(TryLater, match=f"HTTP {status}"):
            await request


@pytest.mark.parametrize("page", ["<h1>Log in to use this network</h1>", '{"cut sho'])
async def test_an_edit_is_not_taken_as_made_on_a_strangers_word(discord, adapter, group, page):
    message = await post(adapter, group)
    discord.intercepted = (200, page)
    with pytest.raises(TryLater, match="other than Discord"):
        await edit(adapter, message, "new")
