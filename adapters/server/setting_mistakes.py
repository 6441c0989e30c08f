"""Settings that a host probably meant to make, but that have no effect. No value is quoted."""

import contextlib
import difflib
import os
import re
import ssl
from collections.abc import Iterator
from pathlib import Path

from adapters.server import disks
from adapters.server.settings import ENV_FILE, EnvFile, Settings
from bot.store.errors import Unusable
from bot.store.urls import file_in

_TOKENS = ("discord_token", "telegram_token")
_PROXIES = ("https_proxy", "all_proxy")
# What other bots and tools call these settings.
_OTHER_NAMES = {
    r"discord_?(bot|api|bot_api)?_?(token|key)": ("discord_token",),
    r"(telegram|tg)_?(bot|api|bot_api)?_?(token|key)": ("telegram_token",),
    r"bot_?token": _TOKENS,
    r"((http|socks5?|telegram|discord)_)?proxy(_url)?": ("https_proxy",),
}
# In the environment, these would be some other program's.
_OTHER_NAMES_IN_FILE = {r"(api_)?token": _TOKENS, r"db_ur[il]|database": ("database_url",)}


def find_mistakes(settings: Settings, file: Path = ENV_FILE) -> list[str]:
    """A line for each, with its fix."""
    in_use = {name for name in settings.model_fields_set if getattr(settings, name)}
    if in_use.intersection(_PROXIES):
        in_use.update(_PROXIES)
    found = [*_wrong_values(settings)]
    with contextlib.suppress(OSError):
        found += _wrong_names(file, in_use)
        found += _wrong_files(file, in_use)
    return found


def _wrong_names(file: Path, in_use: set[str]) -> Iterator[str]:
    written = EnvFile.read(file)
    for number in written.unreadable:
        yield f"Line {number} of {file.name} is ignored: write it as NAME=value."
    exported = [name.lower() for name, value in os.environ.items() if value]
    for name in dict.fromkeys([*written.values, *exported]):
        meant = _meant(name, in_file=name in written.values)
        if meant and not in_use.intersection(meant):
            place = file.name if name in written.values else "the environment"
            names = " or ".join(map(str.upper, meant))
            yield f"{name.upper()} in {place} is ignored: name it {names}."


def _meant(name: str, *, in_file: bool) -> tuple[str, ...]:
    if name in Settings.model_fields:
        return ()
    for pattern, meant in (_OTHER_NAMES | (_OTHER_NAMES_IN_FILE if in_file else {})).items():
        if re.fullmatch(pattern, name):
            return meant
    return tuple(difflib.get_close_matches(name, Settings.model_fields, 1, 0.85) if in_file else ())


def _wrong_files(file: Path, in_use: set[str]) -> Iterator[str]:
    """Notepad adds .txt and Explorer hides it; others fill in the example itself."""
    for other in sorted(file.parent.glob("*[eE][nN][vV]*")):
        if other.name == file.name or not re.search(r"(^|\.)env\b", other.name.lower()):
            continue
        with contextlib.suppress(OSError):
            names = set(EnvFile.read(other).values)
            names.update(*[_meant(name, in_file=True) for name in names])
            if names.intersection(Settings.model_fields) - in_use - {"port"}:
                fix = "move its settings to" if file.exists() else "rename it to"
                yield f"{other.name} is not read: {fix} {file.name}, with nothing after that."


def _wrong_values(settings: Settings) -> Iterator[str]:
    discord, telegram = settings.discord_token, settings.telegram_token
    if discord and re.fullmatch(r"\d+:[\w-]+", discord.get_secret_value()):
        yield "DISCORD_TOKEN looks like a Telegram token: move it to TELEGRAM_TOKEN."
    if telegram and re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", telegram.get_secret_value()):
        yield "TELEGRAM_TOKEN looks like a Discord token: move it to DISCORD_TOKEN."
    if "database_url" in settings.model_fields_set and (platform := disks.platform()):
        with contextlib.suppress(Unusable):
            file = file_in(settings.database_url.get_secret_value())
            if file and not (disks.on_the_volume(file) or disks.on_a_mount(file)):
                yield f"{platform} loses its disk at each deploy, and DATABASE_URL is on no volume."
    if settings.ssl_cert_file:
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(settings.ssl_cert_file)
        except (OSError, ValueError):
            yield "SSL_CERT_FILE is ignored: it must name a file of certificates in PEM format."
