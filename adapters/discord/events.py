"""Read who did what, and where, from discord.py's objects."""

from typing import Any, cast

import discord

from bot.chat.commands import MENU
from bot.chat.events import Command, Event, Place, Press, Sender, Typed

PLATFORM = "discord"

_TAKES_TEXT = frozenset(entry.name for entry in MENU if len(entry.options) == 1)


def from_interaction(interaction: discord.Interaction) -> Event:
    """A slash command or a press."""
    return Event(
        PLATFORM,
        str(interaction.id),
        sender(interaction),
        _place(interaction),
        _action(interaction),
    )


def from_dm(message: discord.Message) -> Event:
    return Event(
        PLATFORM,
        str(message.id),
        _person(message.author),
        Place(str(message.channel.id), private=True),
        Typed(message.content),
        buries=True,
    )


def sender(interaction: discord.Interaction) -> Sender:
    return _person(interaction.user, interaction.locale.value)


def half_typed(interaction: discord.Interaction) -> str:
    """What an autocomplete request asks to have completed."""
    options = _data(interaction).get("options", ())
    return next((str(option["value"]) for option in options if option.get("focused")), "")


def _person(user: discord.User | discord.Member, locale: str = "") -> Sender:
    # Not `display_name`: a server nickname would follow its owner into other chats.
    return Sender(str(user.id), user.global_name or user.name, locale)


def _place(interaction: discord.Interaction) -> Place:
    channel_id = str(interaction.channel_id)
    if interaction.guild_id is None:
        return Place(channel_id, private=True)
    name = getattr(interaction.channel, "name", "")
    may = interaction.app_permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    may_send = may.send_messages_in_threads if in_thread else may.send_messages
    return Place(
        channel_id,
        title=f"#{name}" if name else "",
        locale=interaction.guild_locale.value if interaction.guild_locale else "",
        can_post=may.view_channel and may_send,
        can_attach=may.attach_files,
    )


def _action(interaction: discord.Interaction) -> Command | Press:
    data = _data(interaction)
    if message := interaction.message:
        return Press(data["custom_id"], str(message.id), whispered=message.flags.ephemeral)
    options = {option["name"]: str(option.get("value", "")) for option in data.get("options", ())}
    if data["name"] in _TAKES_TEXT:
        return Command(data["name"], text=next(iter(options.values()), ""))
    return Command(data["name"], options=options)


def _data(interaction: discord.Interaction) -> dict[str, Any]:
    return cast(dict[str, Any], interaction.data)
