"""Serving from the player's own machine: its address, and the printed link that lets them in."""

import contextlib
import hmac
import ipaddress
import re
import secrets
import socket
from collections.abc import AsyncIterator
from pathlib import Path

import ifaddr
from aiohttp import web

from adapters.web.denials import WITHOUT_SECRET, Denied
from adapters.web.entry import Caller
from adapters.web.protocol import Entry
from adapters.web.site import Site

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"


class PrintedLink:
    """Others can connect too, so only this link's secret makes someone the machine's own player."""

    without_secret = WITHOUT_SECRET

    def __init__(self, secret: str) -> None:
        self._secret = secret
        self._ticket: str | None = None

    def ticket(self) -> str:
        """A secret that works once, for a browser's command line, which other users can read."""
        self._ticket = secrets.token_hex(16)
        return self._ticket

    async def session(self, entry: Entry, caller: Caller) -> str:
        if self._ticket and _same(entry.link, self._ticket):
            self._ticket = None
        else:
            self._require_secret(entry.link)
        return self._secret

    def _require_secret(self, given: str) -> None:
        if not _same(given, self._secret):
            raise Denied(self.without_secret)


def _same(given: str, secret: str) -> bool:
    return given.isascii() and hmac.compare_digest(given, secret)


def secret_beside(database: Path) -> str:
    """It is kept, so that an open page finds its way back after a restart. Raises `OSError`."""
    file = database.with_name(f"{database.name}-link")
    file.touch(mode=0o600)
    if not re.fullmatch("[0-9a-f]{32}", secret := file.read_text("ascii", "replace")):
        file.write_text(secret := secrets.token_hex(16))
    return secret


def listener(host: str, port: int | None, usual_port: int) -> socket.socket:
    """The usual port lets an open page find a restarted server. Raises `OSError`."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, usual_port if port is None else port), family=family)
    except OSError:
        if port is not None:
            raise
        return socket.create_server((host, 0), family=family)


def network_addresses() -> list[str]:
    """This machine's, the likeliest to be on the home network first.

    One that ends in .1 is mostly a bridge to its own containers or virtual machines.
    """
    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    known = [ipaddress.ip_address(each) for each in found if isinstance(each, str)]
    usable = [str(each) for each in known if not (each.is_loopback or each.is_link_local)]
    return sorted(usable, key=lambda each: (each.endswith(".1"), not each.startswith("192.168.")))


@contextlib.asynccontextmanager
async def serving(site: Site, server: socket.socket) -> AsyncIterator[None]:
    async with site.running() as runner:
        await web.SockSite(runner, server).start()
        yield
