"""How the chat adapters dial out."""

import contextlib
import functools
import ssl
from dataclasses import dataclass
from typing import Any

import aiohttp
import certifi
from aiohttp.client_proto import ResponseHandler

from adapters.network.causes import describe
from adapters.network.proxy import Proxy
from adapters.network.tunnel import Tunnel


@dataclass(frozen=True)
class Network:
    """With no arguments it dials directly, whatever the environment says."""

    proxy: Proxy | None = None
    certificates: str | None = None
    """A file of further root certificates."""

    def connector(self, limit: int = 0) -> aiohttp.BaseConnector:
        """A new pool of at most `limit` connections (0 for any number), for HTTP and websockets."""
        return _Connector(self.proxy, _tls_context(self.certificates), limit)

    def cause(self, error: BaseException) -> str:
        """Why a connection failed and what to check, in a line that holds no token or password."""
        return describe(error, self.proxy)


class _Connector(aiohttp.TCPConnector):
    def __init__(self, proxy: Proxy | None, tls: ssl.SSLContext, limit: int) -> None:
        super().__init__(ssl=tls, limit=limit)
        self._proxy = proxy
        self._tls = tls

    async def _create_connection(
        self,
        req: aiohttp.ClientRequest,
        traces: list[Any],
        timeout: aiohttp.ClientTimeout,  # noqa: ASYNC109
    ) -> ResponseHandler:
        host, port = req.url.raw_host or "", req.url.port or 0
        try:
            # An address without TLS is the host's own server, and would show a proxy the token.
            if not (self._proxy and req.is_ssl() and self._proxy.serves(host, port)):
                return await super()._create_connection(req, traces, timeout)
            protocol = self._factory()
            await Tunnel(self._proxy, host, port).open(self._tls, protocol)
            return protocol
        except UnicodeError:  # The name has an empty or overlong part.
            raise aiohttp.InvalidURL(host) from None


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
