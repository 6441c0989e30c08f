"""A TLS connection through an HTTP or SOCKS5 proxy, which resolves the name.

The handshakes are made here because a failure is explained by the step at which it came, and
python-socks reports a timeout at any step alike.
"""

import asyncio
import base64
import contextlib
import ipaddress
import re
import socket
import ssl
from collections.abc import Iterator

from adapters.network.causes import Explained, certificate_fault
from adapters.network.proxy import Proxy, authority

TUNNEL_SECONDS = 7.0
"""Less than the adapters allow a request, so that it is known which step was slow."""


class Tunnel:
    _transport: asyncio.Transport

    def __init__(self, proxy: Proxy, host: str, port: int) -> None:
        self._proxy, self._host, self._port = proxy, host, port
        self._reader = asyncio.StreamReader()
        self._loop = asyncio.get_running_loop()
        self._deadline = self._loop.time() + TUNNEL_SECONDS
        self._unreached = f"could not reach {host}"

    async def open(self, tls: ssl.SSLContext, protocol: asyncio.Protocol) -> None:
        """Connect `protocol` to the host, or raise `Explained`."""
        await self._dial(tls)
        try:
            await (self._ask_socks() if self._proxy.is_socks else self._ask_http())
            await self._start_tls(tls, protocol)
        except BaseException:
            self._transport.abort()
            raise

    async def _dial(self, tls: ssl.SSLContext) -> None:
        proxy = self._proxy
        fix = f"start it, or correct {proxy.setting}"
        try:
            async with asyncio.timeout_at(self._deadline):
                self._transport, _ = await self._loop.create_connection(
                    lambda: asyncio.StreamReaderProtocol(self._reader),
                    proxy.host,
                    proxy.port,
                    ssl=tls if proxy.scheme == "https" else None,
                    happy_eyeballs_delay=0.25,
                )
        except socket.gaierror:
            raise self._fault(f"has a name that DNS cannot find: check {proxy.setting}") from None
        except ssl.SSLCertVerificationError as error:
            raise Explained(certificate_fault(f"the proxy at {proxy}", error)) from None
        except (ssl.SSLError, ConnectionResetError, ConnectionAbortedError):
            raise self._fault(self._wrong_kind()) from None
        except TimeoutError:
            other = ", which may need http://" if proxy.scheme == "https" else ""
            raise self._fault(f"timed out: {fix}{other}") from None
        except OSError:
            raise self._fault(f"is down or refused the connection: {fix}") from None

    async def _ask_http(self) -> None:
        proxy, target = self._proxy, authority(self._host, self._port)
        lines = [f"CONNECT {target} HTTP/1.1", f"Host: {target}"]
        if proxy.user or proxy.password:
            login = base64.b64encode(proxy.user + b":" + proxy.password).decode()
            lines.append(f"Proxy-Authorization: Basic {login}")
        # It answers only once it has reached the host, so silence has two readings.
        silent = f"timed out: either it {self._unreached}, or it {self._wrong_kind()}"
        with self._step(self._wrong_kind(), silent):
            first = await self._exchange("\r\n".join([*lines, "", ""]).encode(), 1)
            status = first == b"H" and re.match(rb"TTP/\S+ +(\d{3})", await self._line())
            if not status:
                raise self._fault(self._wrong_kind())
            code = int(status[1])
            while code // 100 == 2 and (await self._line()).strip():
                pass
        if code in (401, 407):
            raise self._fault(self._login_fault())
        if code in (400, 404, 405, 501):
            raise self._fault(f"answered HTTP {code}, so it {self._wrong_kind()}")
        if code // 100 != 2:
            raise self._cannot_pass(forbidden=code == 403, answer=f"HTTP {code}")

    async def _ask_socks(self) -> None:
        """RFC 1928, and RFC 1929 for the password."""
        user, password = self._proxy.user, self._proxy.password
        methods = b"\x00\x02" if user or password else b"\x00"
        with self._step(self._wrong_kind(), f"timed out, so it probably {self._wrong_kind()}"):
            version, method = await self._exchange(b"\x05" + _counted(methods), 2)
        if version != 5:
            raise self._fault(self._wrong_kind())
        if method not in methods:
            raise self._fault(self._login_fault())
        if method == 2:
            with self._step(self._login_fault(), "timed out while checking the password"):
                _, refused = await self._exchange(b"\x01" + _counted(user) + _counted(password), 2)
            if refused:
                raise self._fault(self._login_fault())
        request = b"\x05\x01\x00" + _socks_address(self._host) + self._port.to_bytes(2)
        with self._reaching_host():
            _, code = await self._exchange(request, 2)
            if code:
                raise self._cannot_pass(forbidden=code == 2, answer=f"SOCKS5 error {code}")
            _, kind, first = await self._exchange(b"", 3)
            await self._exchange(b"", {1: 3, 4: 15}.get(kind, first) + 2)  # the rest of an address

    async def _start_tls(self, tls: ssl.SSLContext, protocol: asyncio.Protocol) -> None:
        # Many proxies say yes at once, and hang up here if they cannot reach the host.
        with self._reaching_host():
            if self._transport.is_closing():
                raise ConnectionResetError
            async with asyncio.timeout_at(self._deadline):
                secured = await self._loop.start_tls(
                    self._transport, protocol, tls, server_hostname=self._host.rstrip(".")
                )
            if secured is None:
                raise ConnectionResetError
        protocol.connection_made(secured)

    async def _exchange(self, request: bytes, reply_size: int) -> bytes:
        self._transport.write(request)
        async with asyncio.timeout_at(self._deadline):
            return await self._reader.readexactly(reply_size)

    async def _line(self) -> bytes:
        async with asyncio.timeout_at(self._deadline):
            return await self._reader.readuntil(b"\n")

    @contextlib.contextmanager
    def _step(self, if_closed: str, if_silent: str) -> Iterator[None]:
        try:
            yield
        except Explained:
            raise
        except ssl.SSLCertVerificationError as error:
            raise Explained(certificate_fault(self._host, error)) from None
        except ssl.SSLError as error:
            fix = "check that it can reach other sites"
            raise self._fault(f"connected, but TLS failed ({error.reason}): {fix}") from None
        except TimeoutError:
            raise self._fault(if_silent) from None
        except (OSError, EOFError, asyncio.LimitOverrunError):
            raise self._fault(if_closed) from None

    def _reaching_host(self) -> contextlib.AbstractContextManager[None]:
        fix = "check the proxy's own connection"
        return self._step(f"{self._unreached}: {fix}", f"timed out reaching {self._host}: {fix}")

    def _cannot_pass(self, *, forbidden: bool, answer: str) -> Explained:
        if forbidden:
            return self._fault(f"forbids {self._host} ({answer}): check the proxy's rules")
        return self._fault(f"{self._unreached} ({answer}): check the proxy's own connection")

    def _wrong_kind(self) -> str:
        proxy = self._proxy
        kind = "a SOCKS5" if proxy.is_socks else f"an {proxy.scheme.upper()}"
        other = "socks5" if proxy.scheme == "http" else "http"
        return f"is not {kind} proxy: check the port in {proxy.setting}, or try {other}://"

    def _login_fault(self) -> str:
        proxy = self._proxy
        if proxy.user or proxy.password:
            return f"refused the user name or password: correct them in {proxy.setting}"
        return f"wants a password: put user:password@ before its host in {proxy.setting}"

    def _fault(self, text: str) -> Explained:
        return Explained(f"the proxy at {self._proxy} {text}")


def _counted(data: bytes) -> bytes:
    return bytes([len(data)]) + data


def _socks_address(host: str) -> bytes:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        if len(host) > 255:
            raise UnicodeError from None
        return b"\x03" + _counted(host.encode())
    return (b"\x01" if address.version == 4 else b"\x04") + address.packed
