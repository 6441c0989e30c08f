"""`chudadi doctor`: check what `serve` needs, changing nothing and disturbing no running bot."""

import asyncio
from itertools import chain

from adapters.cli.doctor_database import check_database
from adapters.cli.findings import Finding
from adapters.server.platforms import NO_TOKEN, adapters_for, bad_token, proxy_for
from adapters.server.settings import Settings
from bot.clock import Clock
from bot.platform.adapter import Adapter, BadToken
from bot.platform.failures import TryLater


async def examine(settings: Settings, clock: Clock) -> list[Finding]:
    """Raises `BadSetting`."""
    adapters = adapters_for(settings, clock)
    platforms, database = await asyncio.gather(
        asyncio.gather(*(_check_platform(adapter, settings) for adapter in adapters)),
        check_database(settings.database_url.get_secret_value()),
    )
    readable = "The settings can be read."
    if proxy := proxy_for(settings):
        readable += f" The proxy is {proxy}, from {proxy.setting}."
    first = Finding(True, readable) if adapters else Finding(False, NO_TOKEN)
    return [first, *chain.from_iterable(platforms), database]


async def _check_platform(adapter: Adapter, settings: Settings) -> list[Finding]:
    name = adapter.platform.title()
    try:
        identity = await adapter.identify()
    except BadToken:
        return [Finding(False, bad_token(adapter.platform))]
    except TryLater as outage:
        setting = f"{adapter.platform}_api_url"
        where = f" at {setting.upper()}" if getattr(settings, setting) else ""
        cause = outage.cause.removesuffix(".") or "it is busy or down, so try again later"
        return [Finding(False, f"{name} cannot be reached{where}: {cause}.")]
    known = f"{name} knows the bot as {identity.name}. Invite: {identity.invite_link}"
    return [Finding(True, known), *(Finding(False, fault) for fault in identity.faults)]
