"""From what the host typed to the URL of a database."""

import os
from pathlib import Path
from urllib.parse import parse_qsl

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.store.errors import Unusable

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}


def parse_url(text: str) -> URL:
    """A plain `sqlite:///` or `postgres://` URL, with our driver filled in."""
    try:
        url = make_url(text)
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise Unusable("DATABASE_URL must start with sqlite:/// or postgresql://") from None
    if "\0" in text or "%00" in text:
        raise Unusable("DATABASE_URL must not hold a NUL character")
    if url.get_backend_name() == "sqlite":
        elsewhere = url.host or url.port or url.username or url.password
        if elsewhere or url.database in (None, "", ":memory:"):
            raise Unusable("DATABASE_URL must name a file, as in sqlite:///chudadi.db")
        return file_url(Path(url.database or "")).set(query=_sqlite_query(text))
    if text.count("@") > 1:
        # The rest of the password would be taken for the host's name, and be shown as that.
        raise Unusable("DATABASE_URL must spell an @ in the user name or password as %40")
    if not 0 < (url.port or 1) < 2**16:
        raise Unusable("DATABASE_URL must have a port from 1 to 65535")
    return url


def file_url(file: Path) -> URL:
    """Every character of the name stands for itself, apart from a leading `~`."""
    try:
        file = file.expanduser()
    except RuntimeError:
        raise Unusable(f"{file.parts[0]} is nobody's home folder: spell out the path.") from None
    try:
        # Unlike `resolve`, this leaves a loop of links to be reported when the file is opened.
        return URL.create(_DRIVERS["sqlite"], database=os.path.realpath(file))
    except OSError as error:
        raise Unusable(f"Cannot find {file}: {error.strerror}. Spell out the path.") from None


def _sqlite_query(text: str) -> dict[str, str]:
    """How long to wait for a lock is the one option that has a bearing on our connections."""
    try:
        options = dict(parse_qsl(text.partition("?")[2], strict_parsing=True))
    except ValueError:
        raise Unusable("DATABASE_URL must spell a ? in the file's name as %3F") from None
    if "timeout" not in options:
        return {}
    try:
        if 0 <= float(options["timeout"]) <= 1e6:
            return {"timeout": options["timeout"]}
    except ValueError:
        pass
    raise Unusable("DATABASE_URL must give its timeout in seconds, as in ?timeout=5")
