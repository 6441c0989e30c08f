"""The yardstick: a bot with no game, which answers each tap with ready-made calls.

It is given a plan in JSON: the tables' chats, a real panel's text, buttons and picture, and how
many calls of each kind the real bot made for a play.
"""

import asyncio
import io
import json
import os
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any


class Script:
    """Says which calls to make for each play, and keeps the ids that they need."""

    def __init__(self, plan: dict[str, Any]) -> None:
        self.plan = plan
        self.png = bytes.fromhex(plan["png"]) if plan["png"] else None
        self.rows = [plan["keys"][at : at + 4] for at in range(0, len(plan["keys"]), 4)]
        self.standing: dict[int, list[int]] = defaultdict(list)
        self._tables = {chat: table for table in plan["tables"] for chat in table}
        self._owed: Counter[str] = Counter()
        self._edits = 0

    def text(self) -> str:
        self._edits += 1
        return f"{self.plan['text']} {self._edits}"

    def calls(self, pressed_in: int) -> list[tuple[str, int]]:
        table = self._tables[pressed_in]
        start = table.index(pressed_in)
        others = table[start + 1 :] + table[:start]
        calls = []
        for kind, rate in self.plan["rates"].items():
            self._owed[kind] += rate
            due = int(self._owed[kind])
            self._owed[kind] -= due
            chats = others[1:] + others[:1] if kind == "edit" else others[:1] * due
            calls += [(kind, chats[n % len(chats)]) for n in range(due)]
        return calls


async def on_discord(script: Script) -> None:
    import discord
    from discord.gateway import DiscordWebSocket
    from yarl import URL

    discord.http.Route.BASE = f"{os.environ['DISCORD_API_URL']}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(os.environ["DISCORD_GATEWAY_URL"])
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
    view = discord.ui.View(timeout=None)
    for label, data in script.plan["keys"]:
        view.add_item(discord.ui.Button(label=label, custom_id=data))
    view.stop()

    def files() -> list[discord.File]:
        return [discord.File(io.BytesIO(script.png), "cards.png")] if script.png else []

    async def call(kind: str, chat: int, interaction: Any = None) -> None:
        channel, standing = client.get_partial_messageable(chat), script.standing[chat]
        if kind == "send":
            standing.append((await channel.send(script.text(), view=view, files=files())).id)
        elif kind == "delete":
            if len(standing) > 1:
                await channel.get_partial_message(standing.pop(0)).delete()
        elif kind == "edit":
            message = channel.get_partial_message(standing[-1])
            await message.edit(content=script.text(), view=view, attachments=files())
        else:
            await interaction.edit_original_response(
                content=script.text(), view=view, attachments=files()
            )

    @client.event
    async def on_connect() -> None:
        for chat in (chat for table in script.plan["tables"] for chat in table):
            await call("send", chat)
            await asyncio.sleep(0.01)

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        await interaction.response.defer()
        for kind, chat in script.calls(interaction.channel_id):
            await call(kind, chat, interaction)

    await client.start(os.environ["DISCORD_TOKEN"])


async def on_telegram(script: Script) -> None:
    import telegram

    from benchmarks.load.bare_transport import Transport

    origin = os.environ["TELEGRAM_API_URL"]
    # On aiohttp, like the real bot. The library's default would flatter us.
    bot = telegram.Bot(
        os.environ["TELEGRAM_TOKEN"],
        base_url=f"{origin}/bot",
        request=Transport(),
        get_updates_request=Transport(),
    )
    keys = telegram.InlineKeyboardMarkup(
        [
            [telegram.InlineKeyboardButton(label, callback_data=data) for label, data in row]
            for row in script.rows
        ]
    )

    async def call(kind: str, chat: int) -> None:
        standing, text = script.standing[chat], script.text()
        if kind == "send" and script.png:
            standing.append((await bot.send_photo(chat, script.png, text, reply_markup=keys)).id)
        elif kind == "send":
            standing.append((await bot.send_message(chat, text, reply_markup=keys)).id)
        elif kind == "delete":
            if len(standing) > 1:
                await bot.delete_message(chat, standing.pop(0))
        elif script.png:
            photo = telegram.InputMediaPhoto(script.png, text)
            await bot.edit_message_media(photo, chat, standing[-1], reply_markup=keys)
        else:
            await bot.edit_message_text(text, chat, standing[-1], reply_markup=keys)

    async def answer(query: Any) -> None:
        await query.answer()
        for kind, chat in script.calls(query.message.chat.id):
            await call(kind, chat)

    async with bot, asyncio.TaskGroup() as group:
        for chat in (chat for table in script.plan["tables"] for chat in table):
            await call("send", chat)
            await asyncio.sleep(0.02)
        offset = 0
        while True:
            for update in await bot.get_updates(offset, timeout=30):
                offset = update.update_id + 1
                if update.callback_query:
                    group.create_task(answer(update.callback_query))


if __name__ == "__main__":
    serve = on_discord if "DISCORD_TOKEN" in os.environ else on_telegram
    asyncio.run(serve(Script(json.loads(Path(sys.argv[1]).read_text()))))
