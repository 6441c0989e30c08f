"""A loopback Discord: its REST API, its gateway, and people to use them."""

from tests.standins.discord.standin import DiscordStandIn

__all__ = ["DiscordStandIn"]
