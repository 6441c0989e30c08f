"""An upgrade of discord.py fails here if it drops a part that `undocumented.py` lists.

Assigning to a name that has gone raises nothing, so each is looked for in the code that reads it.
What the library does with our exceptions is tested in `test_network.py`.
"""

import inspect
import logging
import pkgutil

import pytest

from adapters.discord import undocumented


@pytest.mark.parametrize(
    ("reader", "part"),
    [
        ("discord.http:Route.__init__", "self.BASE"),
        ("discord.gateway:DiscordWebSocket.from_client", "cls.DEFAULT_GATEWAY"),
        ("discord.http:HTTPClient.static_login", "connector=self.connector"),
        ("discord:Client.__init__", "self.http: HTTPClient"),
        ("discord.http:HTTPClient.request", "kwargs.pop('json')"),
        ("discord.http:HTTPClient.close", "session.close()"),
        ("discord.gateway:DiscordWebSocket.from_client", "ws._connection = client._connection"),
        ("discord.gateway:KeepAliveHandler.__init__", "self.ws: DiscordWebSocket = ws"),
        ("discord.http:handle_message_parameters", "view.to_components()"),
        ("discord.http:handle_message_parameters", "view.has_components_v2()"),
        ("discord.abc:Messageable.send", "send_message(channel.id, params=params)"),
        ("discord:Webhook.send", "adapter.execute_webhook("),
        ("discord:PartialMessage.edit", "edit_message(self.channel.id, self.id, params=params)"),
        ("discord:Interaction.edit_original_response", "session=self._session"),
        ("discord.gateway:DiscordWebSocket.from_client", "= client._connection.parsers"),
        ("discord:Guild._remove_thread", "self._threads.pop"),
        ("discord:Client.__init__", "VoiceClient.warn_nacl"),
        ("discord:Client.__init__", "VoiceClient.warn_dave"),
        ("discord:AutoShardedClient.launch_shards", "launch_shard(gateway, shard_id, initial="),
        ("discord:AutoShardedClient.launch_shard", "return await self.launch_shard("),
    ],
)
def test_the_library_still_has(reader, part):
    assert part in inspect.getsource(pkgutil.resolve_name(reader))


@pytest.mark.parametrize("name", [*undocumented.QUOTING_LOGGERS, undocumented.SHARD_LOGGER])
def test_the_library_still_logs_under(name):
    assert pkgutil.resolve_name(name)._log is logging.getLogger(name)
