"""`chudadi doctor`: check what `serve` needs, changing nothing and disturbing no running bot."""

import asyncio
import os
import shutil
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection

from adapters.cli.web_check import WebCheck
from adapters.server.opening import check_file, explained, require_lasting_disk
from adapters.server.platforms import NO_TOKEN, adapters_for, bad_token, network_for, proxy_for
from adapters.server.settings import BadSetting, Settings
from bot.clock import Clock
from bot.platform.adapter import Adapter, BadToken
from bot.platform.failures import TryLater
from bot.store import integrity
from bot.store import tables as table_rows
from bot.store.database import Database
from bot.store.errors import NOT_PERMITTED, Unavailable, Unusable
from bot.store.upgrade import pending

_MAY_CREATE = "SELECT has_schema_privilege(current_schema(), 'CREATE')"
_LEAST_ROOM = 2**20


class Finding(NamedTuple):
    ok: bool
    text: str
    is_note: bool = False
    """Worth a look, though it may be meant."""

    def __str__(self) -> str:
        label = "note" if self.is_note else "ok" if self.ok else "FAULT"
        return f"{label:<6}{self.text}"


async def examine(settings: Settings, clock: Clock) -> list[Finding]:
    """Raises `BadSetting`."""
    adapters = adapters_for(settings, clock)
    platforms, database, web = await asyncio.gather(
        asyncio.gather(*(_check_platform(adapter, settings) for adapter in adapters)),
        _check_storage(settings),
        _check_web(settings),
    )
    readable = "The settings can be read."
    if proxy := proxy_for(settings):
        readable += f" The proxy is {proxy}, from {proxy.setting}."
    first = Finding(True, readable) if adapters else Finding(False, NO_TOKEN)
    return [first, *chain.from_iterable(platforms), database, *web]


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


async def _check_web(settings: Settings) -> list[Finding]:
    if not (settings.web_url and settings.web_port):
        return []
    check = WebCheck(settings.web_url, settings.web_host, settings.web_port, network_for(settings))
    try:
        return [Finding(True, await check.run())]
    except BadSetting as fault:
        return [Finding(False, str(fault))]


async def _check_storage(settings: Settings) -> Finding:
    try:
        require_lasting_disk(settings)
    except Unusable as error:
        return Finding(False, str(error))
    return await check_database(settings.database_url.get_secret_value())


async def check_database(url: str) -> Finding:
    try:
        database = Database(url)
        with explained(database):
            if database.file and (finding := _check_file(database.file)):
                return finding
            try:
                return Finding(True, await database.read(_describe, str(database)))
            finally:
                await database.close()
    except (Unusable, Unavailable) as error:
        return Finding(False, str(error))


def _check_file(file: Path) -> Finding | None:
    """What can be told without connecting, which would create it or change its journal mode."""
    folder = next(parent for parent in file.parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        return Finding(False, f"{folder} is not a folder that you may write: change DATABASE_URL.")
    if shutil.disk_usage(folder).free < _LEAST_ROOM:
        return Finding(False, f"The disk that holds {folder} is full: make room on it.")
    check_file(file, check_all=True)
    if integrity.is_blank(file):
        return Finding(True, f"The database will be created at {file}.")
    return None


def _describe(connection: Connection, place: str) -> str:
    if connection.dialect.name != "sqlite":
        if not connection.exec_driver_sql(_MAY_CREATE).scalar():
            raise Unavailable("the user may not create tables", NOT_PERMITTED)
        if connection.exec_driver_sql("SHOW transaction_read_only").scalar() == "on":
            raise Unusable(
                f"The database at {place} is read-only: point DATABASE_URL at the primary."
            )
    revision, behind = pending(connection)
    server = ".".join(map(str, connection.dialect.server_version_info or ()))
    engine = "SQLite" if connection.dialect.name == "sqlite" else "PostgreSQL"
    database = f"The database at {place} ({engine} {server})"
    if revision is None:
        return f"{database} is empty; serve will set it up."
    if behind:
        return f"{database} has schema {revision}; serve will upgrade it."
    live = table_rows.count_live(connection)
    return f"{database} is up to date: schema {revision}, live tables {live}."
