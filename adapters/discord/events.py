"""Read who did what, and where, from discord.py's objects."""

import re
from typing import Any, cast

import discord

from adapters.discord.places import place_of
from adapters.timestamps import Timestamps
from bot.platform.commands import MENU
from bot.platform.events import Command, Event, Place, Press, Sender, Typed

PLATFORM = "discord"

_TAKES_TEXT = frozenset(entry.name for entry in MENU if len(entry.options) == 1)
_MENTION = re.compile(r"<@!?([0-9]{1,20})>")


def from_interaction(interaction: discord.Interaction, timestamps: Timestamps) -> Event:
    """A slash command or a press."""
    return Event(
        PLATFORM,
        str(interaction.id),
        sender(interaction),
        place_of(interaction),
        _action(interaction),
        sent_at=timestamps.latest(interaction.created_at.timestamp()),
    )


def from_dm(message: discord.Message, timestamps: Timestamps) -> Event | None:
    """`None` unless a person wrote or forwarded some text."""
    forwarded = message.message_snapshots
    text = forwarded[0].content if forwarded else message.content
    if message.guild or message.author.bot or not text:
        return None
    return Event(
        PLATFORM,
        str(message.id),
        _person(message.author),
        Place(str(message.channel.id), private=True),
        Typed(text, forwarded=bool(forwarded)),
        leaves_message=True,
        sent_at=timestamps.latest(message.created_at.timestamp()),
    )


def sender(interaction: discord.Interaction) -> Sender:
    return _person(interaction.user, interaction.locale.value)


def half_typed(interaction: discord.Interaction) -> str:
    """What an autocomplete request asks to have completed."""
    options = _data(interaction).get("options", ())
    return next((str(option["value"]) for option in options if option.get("focused")), "")


def _person(user: discord.User | discord.Member, locale: str = "") -> Sender:
    # Not `display_name`: a server nickname would follow its owner into other chats.
    return Sender(str(user.id), user.global_name or user.name, locale, username=user.name)


def _action(interaction: discord.Interaction) -> Command | Press:
    data = _data(interaction)
    if message := interaction.message:
        return Press(data["custom_id"], str(message.id), ephemeral=message.flags.ephemeral)
    options = {option["name"]: str(option.get("value", "")) for option in data.get("options", ())}
    if data["name"] in _TAKES_TEXT:
        text = next(iter(options.values()), "")
        return Command(data["name"], text, mentions=tuple(dict.fromkeys(_MENTION.findall(text))))
    return Command(data["name"], options=options)


def _data(interaction: discord.Interaction) -> dict[str, Any]:
    return cast(dict[str, Any], interaction.data)
