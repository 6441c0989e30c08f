"""Today's bot, started on the database and among the messages that a release left behind.

`<platform>.sql` is the dump. `<platform>.json` has the messages as people saw them: those with an
`id` stand in their chats from the start, and the rest were replies or earlier states of a panel.
"""

import contextlib
import io
import json
import sqlite3

import aiohttp
from PIL import Image

from tests.release import dumps, meanings
from tests.support.standins.world import Key

DOWNTIME = 5


class Upgraded:
    def __init__(self, rig, release=dumps.FIRST_RELEASE):
        self.rig = rig
        self._file = release / rig.world.platform
        self.pinned = json.loads(self._file.with_suffix(".json").read_text(encoding="utf-8"))
        self.users = {name: rig.person(name) for name in self.pinned["users"]}
        self.chats = {name: rig.dm(user) for name, user in self.users.items()}
        groups = [name for name in self.pinned["chats"] if name not in self.users]
        self.chats |= {title: rig.group(title) for title in groups}
        self._messages = {}

    async def start(self, file):
        await self.rig.stop()
        if self.rig.world.platform == "telegram":
            for name in self.users.keys() - {"Zoe"}:  # She has yet to press Start.
                self.rig.world.open_dm(self.users[name])
        self.rig.url = dumps.to_sqlite(self._file.with_suffix(".sql"), file)
        with contextlib.closing(sqlite3.connect(file)) as connection, connection:
            await self._use_the_standins_ids(connection)
        for name in self.pinned.get("closed DMs", ()):
            await self.rig.world.close_dm(self.users[name])
        self.rig.clock.advance(self.pinned["now"] + DOWNTIME - self.rig.clock.now())
        await self.rig.start()
        await self.rig.settle()

    async def _use_the_standins_ids(self, connection):
        users = {old: self.users[name].id for name, old in self.pinned["users"].items()}
        chats = {old: self.chats[name].id for name, old in self.pinned["chats"].items()}
        servers = {
            old: self.chats[name].guild_id for name, old in self.pinned.get("servers", {}).items()
        }
        messages = {
            (self.pinned["chats"][sent["chat"]], sent["id"]): (await self.message(name)).id
            for name, sent in self.pinned["messages"].items()
            if "id" in sent
        }
        connection.create_function("server", 1, servers.get)
        connection.create_function("user", 1, users.get)
        connection.create_function("chat", 1, lambda old: old and chats[old])
        connection.create_function("message", 2, lambda chat, old: old and messages[chat, old])
        # The first step keeps an old id from clashing with a new one. A digest cannot be mapped.
        connection.executescript(
            """
            UPDATE people SET user_id = ' ' || user(user_id), dm_id = chat(dm_id);
            UPDATE chats SET channel_id = ' ' || chat(channel_id);
            UPDATE people SET user_id = trim(user_id);
            UPDATE chats SET channel_id = trim(channel_id);
            UPDATE messages
            SET channel_id = chat(channel_id), message_id = message(channel_id, message_id);
            DELETE FROM heard;
            """
        )
        if servers:
            connection.executescript(
                """
                UPDATE chats SET server_id = server(server_id);
                UPDATE dailies SET community = 'discord ' || server(substr(community, 9));
                UPDATE server_ratings SET server_id = ' ' || server(server_id);
                UPDATE server_ratings SET server_id = trim(server_id);
                """
            )

    async def message(self, name):
        """One of the pinned messages, which is posted when first asked for."""
        if name not in self._messages:
            sent, world = self.pinned["messages"][name], self.rig.world
            chat = self.chats[sent["chat"]]
            post = _post_on_discord if world.platform == "discord" else _post_on_telegram
            async with aiohttp.ClientSession(raise_for_status=True) as session:
                await post(session, world, chat, sent)
            self._messages[name] = world.visible(chat)[-1]
            # The bot knows nothing of this post, so it must not count against the bot's budget.
            self.rig.clock.advance(1 if chat.owner else 3)
        return self._messages[name]

    def key(self, name, label):
        data = dict(self.pinned["messages"][name]["buttons"])[label]
        return Key(label, url=data) if data.startswith("https:") else Key(label, data)

    async def tap(self, who, name, label, *, on=None):
        """Press a button as it was sent, on its own message or `on` a later state of that message.

        Returns the text of all that the bot sent or changed in answer.
        """
        message, seen = await self.message(on or name), []
        key = self.key(name, label) if isinstance(label, str) else label

        def watch(changed):
            if changed.id in changed.chat.messages:
                seen.append(changed.text)

        self.rig.world.watchers.append(watch)
        if key.url:
            told = await self.rig.command(self.users[who], None, "start", key.url.split("=")[1])
        else:
            told = await self.rig.press(self.users[who], message, key)
        self.rig.world.watchers.remove(watch)
        return "\n".join([told, *seen])

    async def table(self, table_id):
        return await meanings.of_table(self.rig.app.gate, table_id)


def _picture():
    Image.new("RGB", (8, 8)).save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def _rows(buttons):
    return [buttons[at : at + 5] for at in range(0, len(buttons), 5)]


async def _post_on_discord(session, world, chat, sent):
    buttons = [
        {"type": 2, "style": 2, "label": label, "custom_id": data}
        for label, data in sent["buttons"]
    ]
    body = {
        "content": sent["text"],
        "components": [{"type": 1, "components": row} for row in _rows(buttons)],
    }
    form = aiohttp.FormData(default_to_multipart=True)
    form.add_field("payload_json", json.dumps(body))
    if sent["picture"]:
        form.add_field("files[0]", _picture(), filename="picture.png")
    settings = world.settings()
    await session.post(
        f"{settings['DISCORD_API_URL']}/api/v10/channels/{chat.id}/messages",
        data=form,
        headers={"Authorization": f"Bot {settings['DISCORD_TOKEN']}"},
    )


async def _post_on_telegram(session, world, chat, sent):
    buttons = [
        {"text": label, "url" if data.startswith("https:") else "callback_data": data}
        for label, data in sent["buttons"]
    ]
    form = aiohttp.FormData({"chat_id": str(chat.id)})
    form.add_field("reply_markup", json.dumps({"inline_keyboard": _rows(buttons)}))
    form.add_field("caption" if sent["picture"] else "text", sent["text"])
    if sent["picture"]:
        form.add_field("photo", _picture(), filename="picture.png")
    settings, method = world.settings(), "sendPhoto" if sent["picture"] else "sendMessage"
    await session.post(
        f"{settings['TELEGRAM_API_URL']}/bot{settings['TELEGRAM_TOKEN']}/{method}", data=form
    )
