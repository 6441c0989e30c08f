"""From what the host typed to the URL of a database."""

import os
import re
from pathlib import Path
from urllib.parse import parse_qsl

import certifi
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.store.errors import Unusable

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}

_SSL_MODES = {
    **dict.fromkeys(("true", "1", "yes", "on", "required", "no-verify"), "require"),
    **dict.fromkeys(("false", "0", "no", "off", "disabled"), "disable"),
}
"""Other drivers' words. libpq too reads `ssl=true` as `require`."""
_OTHER_NAMES = {
    "ssl": "sslmode",
    "ssl-mode": "sslmode",
    "ssl_mode": "sslmode",
    "schema": "search_path",
    "currentschema": "search_path",
    "applicationname": "application_name",
}
_TUNING = re.compile(
    r"pgbouncer|supa|uselibpqcompat|serverversion|charset|client_encoding|preparethreshold"
    r"|(connect|socket|login)_?timeout|connection_limit|pool(_\w+)?|keepalives\w*|tcp_?keepalive"
    r"|(prepared_)?statement_cache_size"
)
"""Parameters that only steer another driver, and that the server would refuse."""
_OPTIONAL_SECURITY = ("channel_binding", "gssencmode")
"""Our driver has neither, so one that is required is left in, to be refused."""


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
    return url.set(query=_postgres_query(url))


def file_in(text: str) -> Path | None:
    """The SQLite file that a URL names. Raises `Unusable`."""
    url = parse_url(text)
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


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


def _postgres_query(url: URL) -> dict[str, str]:
    """In libpq's terms, since providers hand out addresses that are written for other drivers."""
    query: dict[str, str] = {}
    for written, (*_, value) in url.normalized_query.items():
        name = written.lower()
        if name in _OTHER_NAMES:
            query.setdefault(_OTHER_NAMES[name], value)
        elif not (_TUNING.fullmatch(name) or (name in _OPTIONAL_SECURITY and value != "require")):
            query[name] = value
    if mode := query.get("sslmode", "").lower():
        query["sslmode"] = _SSL_MODES.get(mode, mode)
    if query.get("sslrootcert") == "system":
        query = {"sslmode": "verify-full"} | query | {"sslrootcert": certifi.where()}
    for name in ("sslrootcert", "sslcert", "sslkey"):
        if name in query and not os.access(query[name], os.R_OK):
            raise Unusable(f"DATABASE_URL must name a file that you may read in its {name}")
    return query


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
