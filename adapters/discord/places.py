"""Where an interaction took place, who can see it, and what the bot may do there."""

import discord

from bot.platform.events import Place

_REDACTED_NAME = "___hidden___"


def place_of(interaction: discord.Interaction) -> Place:
    channel_id = str(interaction.channel_id)
    if interaction.guild_id is None:
        return Place(channel_id, private=True)
    channel, may = interaction.channel, interaction.app_permissions
    name = getattr(channel, "name", None)
    thread = channel if isinstance(channel, discord.Thread) else None
    return Place(
        channel_id,
        title=f"#{name}" if name and name != _REDACTED_NAME else "",
        locale=interaction.guild_locale.value if interaction.guild_locale else "",
        can_post=may.view_channel and (_takes_posts(thread, may) if thread else may.send_messages),
        can_attach=may.attach_files,
        server_id=str(interaction.guild_id),
        parent_id=str(thread.parent_id) if thread else "",
        public=_is_public(interaction, thread),
    )


def _takes_posts(thread: discord.Thread, may: discord.Permissions) -> bool:
    barred = thread.locked or _is_outside(thread)
    return may.send_messages_in_threads and (may.manage_threads or not barred)


def _is_outside(thread: discord.Thread) -> bool:
    """The gateway lists each active thread of a server, unless it is private and lacks the bot."""
    if not thread.is_private() or thread.archived or thread.guild.unavailable:
        return False
    return thread.guild.get_thread(thread.id) is None


def _is_public(interaction: discord.Interaction, thread: discord.Thread | None) -> bool | None:
    if thread and thread.is_private():
        return False
    guild = interaction.guild
    # Of a channel that the bot cannot view, Discord gives made-up permissions.
    if guild is None or guild.unavailable or not interaction.app_permissions.view_channel:
        return None
    channel = guild.get_channel(thread.parent_id if thread else interaction.channel_id or 0)
    return channel.permissions_for(guild.default_role).view_channel if channel else None
