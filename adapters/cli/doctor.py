"""`chudadi doctor`: check what `serve` needs, changing nothing and disturbing no running bot."""

import asyncio

from adapters.cli.doctor_database import check_database
from adapters.cli.findings import Finding
from adapters.cli.platforms import NO_TOKEN, adapters_for, bad_token
from adapters.cli.settings import Settings
from bot.chat.events import Adapter, BadToken
from bot.clock import Clock
from bot.delivery.messenger import TryLater


async def examine(settings: Settings, clock: Clock) -> list[Finding]:
    adapters = adapters_for(settings, clock)
    findings = await asyncio.gather(
        *map(_check_token, adapters), check_database(settings.database_url.get_secret_value())
    )
    first = Finding(True, "The settings can be read.") if adapters else Finding(False, NO_TOKEN)
    return [first, *findings]


async def _check_token(adapter: Adapter) -> Finding:
    name = adapter.platform.title()
    try:
        identity = await adapter.identify()
    except BadToken:
        return Finding(False, bad_token(adapter.platform))
    except TryLater:
        mend = f"check the network, and {name.upper()}_API_URL if it is set"
        return Finding(False, f"{name} cannot be reached: {mend}.")
    return Finding(True, f"{name} knows the bot as {identity.name}. Invite: {identity.invite_link}")
