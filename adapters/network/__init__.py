"""How the chat adapters dial out."""

import asyncio
import base64
import contextlib
import functools
import ssl
from dataclasses import dataclass
from typing import Any

import aiohttp
import aiohttp_socks
import certifi
from yarl import URL

from adapters.network.causes import PROXY_ERRORS, Explained, describe, proxy_fault
from adapters.network.proxy import Proxy

TUNNEL_SECONDS = 7.0
"""Less than the adapters allow a request, so that a slow proxy is told from a slow platform."""


@dataclass(frozen=True)
class Network:
    """With no arguments it dials directly, whatever the environment says."""

    proxy: Proxy | None = None
    certificates: str | None = None
    """A file of further root certificates."""

    def connector(self, limit: int = 0) -> aiohttp.BaseConnector:
        """A new pool of at most `limit` connections (0 for any number), for HTTP and websockets."""
        return _Connector(self.proxy, ssl=_tls_context(self.certificates), limit=limit)

    def cause(self, error: BaseException) -> str:
        """Why a connection failed and what to check, in a line that holds no token or password."""
        return describe(error, self.proxy)


class _Connector(aiohttp.TCPConnector):
    """Chooses the route for each host, where discord.py would take one proxy for all."""

    def __init__(self, proxy: Proxy | None, **pool: Any) -> None:
        super().__init__(**pool)
        self._proxy, self._socks = proxy, None
        if proxy and proxy.is_socks:
            self._socks = aiohttp_socks.ProxyConnector(
                host=proxy.host,
                port=proxy.port,
                username=_Octets(proxy.user, "latin-1"),
                password=_Octets(proxy.password, "latin-1"),
                **pool,
            )

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Any:
        proxy, host = self._proxy, req.url.raw_host or ""
        try:
            # An address without TLS is the host's own server, and would show a proxy the token.
            if not (proxy and req.is_ssl() and proxy.serves(host, req.url.port or 0)):
                return await super().connect(req, *args, **kwargs)
            try:
                async with asyncio.timeout(TUNNEL_SECONDS):
                    if self._socks:
                        return await self._socks.connect(req, *args, **kwargs)
                    req.update_proxy(URL(str(proxy)), None, _authorization(proxy))
                    return await super().connect(req, *args, **kwargs)
            except PROXY_ERRORS as error:
                raise Explained(proxy_fault(error, proxy, host)) from None
        except UnicodeError:  # The name has an empty or overlong part.
            raise aiohttp.InvalidURL(host) from None

    async def close(self, **options: Any) -> None:
        if self._socks:
            await self._socks.close(**options)
        await super().close(**options)


class _Octets(str):
    """A character for each byte. python-socks would refuse a password that is not ASCII."""

    def encode(self, encoding: str = "", errors: str = "") -> bytes:
        return super().encode("latin-1")


def _authorization(proxy: Proxy) -> dict[str, str]:
    login = base64.b64encode(proxy.user + b":" + proxy.password).decode()
    return {"Proxy-Authorization": f"Basic {login}"} if proxy.has_login else {}


@functools.cache
def _tls_context(certificates: str | None) -> ssl.SSLContext:
    """Trusts the system's roots, which python.org's macOS build lacks, and certifi's."""
    context = ssl.create_default_context()
    context.set_alpn_protocols(["http/1.1"])
    context.load_verify_locations(certifi.where())
    # SSL_CERT_FILE in the environment makes OpenSSL skip the system's own file.
    paths = ssl.get_default_verify_paths()
    for file in {paths.openssl_cafile, certificates} - {paths.cafile, None}:
        with contextlib.suppress(OSError, ValueError):
            context.load_verify_locations(file)
    return context
