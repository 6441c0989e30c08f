"""What the app's settings in the Developer Portal mean for the host."""

from collections.abc import Iterator

import discord

from bot.platform.adapter import Identity

_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


def identity_of(name: str, application: discord.AppInfo) -> Identity:
    link = discord.utils.oauth_url(application.id, permissions=_PERMISSIONS)
    return Identity(name, link, tuple(_faults(application)))


def _faults(application: discord.AppInfo) -> Iterator[str]:
    if application.interactions_endpoint_url:
        yield (
            "Commands and taps go to the app's interactions endpoint URL, and never reach the bot. "
            "Clear it on the Developer Portal's General Information page."
        )
    if application.user_integration_config and not application.guild_integration_config:
        yield (
            "The app cannot be added to a server. "
            "Tick Guild Install on the Developer Portal's Installation page."
        )
    if application.bot_require_code_grant:
        yield (
            "The invite link will not add the bot. "
            "Turn off Requires OAuth2 Code Grant on the Developer Portal's Bot page."
        )
