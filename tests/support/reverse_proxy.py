"""An HTTPS reverse proxy on loopback, as a host would put before the web table."""

import asyncio
import contextlib
import re
import ssl

from tests.support.hosting import free_port
from tests.support.proxies import Servers

_BAD_GATEWAY = b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class ReverseProxy(Servers):
    """Enter it with `async with`, and give its `settings()` to `serve`.

    A browser has to ignore the certificate, and aiohttp can trust it with `ssl=proxy.trust`.
    Its switches, when off, are the mistakes that hosts make.
    """

    def __init__(self, folder, path="/"):
        super().__init__(folder)
        self.path = path
        self.bot_port = int(free_port())
        self.trust = ssl.create_default_context(cafile=self.certificate)
        self.keeps_host = True
        self.keeps_path = True
        self.passes_websockets = True

    async def __aenter__(self):
        self.origin = f"https://127.0.0.1:{await self.listen(self._pass_on, tls=True)}"
        self.url = self.origin + self.path
        return self

    def settings(self):
        return {"WEB_URL": self.url, "WEB_PORT": str(self.bot_port)}

    async def _pass_on(self, reader, writer):
        head = self._rewritten((await reader.readuntil(b"\r\n\r\n")).decode("latin-1"))
        try:
            bot_reader, bot_writer = await asyncio.open_connection("127.0.0.1", self.bot_port)
        except OSError:
            writer.write(_BAD_GATEWAY)
            return
        bot_writer.write(head.encode("latin-1"))
        await asyncio.gather(_copy(reader, bot_writer), _copy(bot_reader, writer))

    def _rewritten(self, head):
        """Each connection carries one request, so that every head passes through here."""
        request, *lines = head.rstrip().split("\r\n")
        headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
        headers |= {"x-forwarded-for": "127.0.0.1", "x-forwarded-proto": "https"}
        if not self.keeps_host:
            headers["host"] = f"127.0.0.1:{self.bot_port}"
        if not self.keeps_path:
            request = re.sub(f" {self.path.rstrip('/')}/", " /", request, count=1)
        if not self.passes_websockets:
            headers.pop("upgrade", None)
        headers["connection"] = "upgrade" if "upgrade" in headers else "close"
        return "\r\n".join([request, *map(": ".join, headers.items()), "", ""])


async def _copy(reader, writer):
    with contextlib.suppress(OSError), contextlib.closing(writer):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
