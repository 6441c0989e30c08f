"""Shorthand for what the tests send."""

import asyncio
import itertools

from bot.platform.messenger import Address
from bot.platform.screen import Button
from tests.adapters.screens import screen

PNG = b"\x89PNG\r\n\x1a\n\r\n"
ROWS = ((Button("Pass", "pass-1"),),)

_nonces = itertools.count()


def address(chat):
    return Address(str(chat.id), private=chat.owner is not None)


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():
            await asyncio.sleep(0.005)


async def post(adapter, chat, *text, **fields):
    """Send a screen, and return the message as the stand-in holds it."""
    message_id = await adapter.send(address(chat), screen(*text, **fields), f"n{next(_nonces)}")
    return chat.messages[int(message_id)]


async def edit(adapter, message, *text, same_picture=False, **fields):
    new = screen(*text, **fields)
    await adapter.edit(address(message.chat), str(message.id), new, same_picture=same_picture)
