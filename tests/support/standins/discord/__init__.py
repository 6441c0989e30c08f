"""A loopback Discord: its REST API, its gateway, and people to use them."""

from tests.support.standins.discord.standin import DiscordStandIn

__all__ = ["DiscordStandIn"]
