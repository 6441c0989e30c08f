"""Discord, through discord.py: slash commands, buttons and DMs."""

from adapters.discord.adapter import DiscordAdapter

__all__ = ["DiscordAdapter"]
