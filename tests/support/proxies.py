"""Proxies and TLS fronts on loopback. The names that they know are in no DNS."""

import asyncio
import base64
import contextlib
import socket
import ssl
import subprocess

NAMES = ("discord.test", "gateway.test", "telegram.test")
_lookup = socket.getaddrinfo


def loopback_only(host, *arguments, **options):
    """In place of `socket.getaddrinfo`, so that no query leaves the machine."""
    if host != "127.0.0.1":
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
    return _lookup(host, *arguments, **options)


class Servers(contextlib.AsyncExitStack):
    def __init__(self, folder):
        super().__init__()
        self.certificate, key = str(folder / "root.pem"), folder / "key.pem"
        names = ",".join(["IP:127.0.0.1", *(f"DNS:{name}" for name in NAMES)])
        make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
        files = ["-addext", f"subjectAltName={names}", "-keyout", key, "-out", self.certificate]
        subprocess.run([*make.split(), *files], check=True, capture_output=True)
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls.load_cert_chain(self.certificate, key)
        self.asked = []
        """The hosts that a proxy was asked for."""

    async def listen(self, handler, *, tls=False):
        """Returns the port."""

        async def serve(reader, writer):
            self.callback(writer.transport.abort)
            with contextlib.suppress(OSError, EOFError, asyncio.CancelledError):
                await handler(reader, writer)
            writer.close()

        server = await asyncio.start_server(serve, "127.0.0.1", 0, ssl=self.tls if tls else None)
        self.callback(server.close)
        return server.sockets[0].getsockname()[1]

    async def tls_front(self, url):
        port = int(url.rpartition(":")[2])
        return await self.listen(lambda reader, writer: _splice(reader, writer, port), tls=True)

    async def answering(self, *replies, tls=False):
        """Sends one reply for each request, and hangs up. `None` is silence."""

        async def handler(reader, writer):
            for reply in replies:
                await reader.read(4096)
                writer.write(await reader.read() if reply is None else reply)

        return await self.listen(handler, tls=tls)

    async def http_proxy(self, login="", *, tls=False):
        async def handler(reader, writer):
            request = await reader.readuntil(b"\r\n\r\n")
            if login and b"Basic " + base64.b64encode(login.encode()) + b"\r\n" not in request:
                return writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
            host, _, port = request.split()[1].decode().rpartition(":")
            self.asked.append(host)
            writer.write(b"HTTP/1.1 200 OK\r\n")
            await asyncio.sleep(0.01)  # An answer may come in pieces.
            writer.write(b"Via: test\r\n\r\n")
            return await _splice(reader, writer, int(port))

        return await self.listen(handler, tls=tls)

    async def socks_proxy(self, login=""):
        async def handler(reader, writer):
            read = reader.readexactly

            async def counted():
                return await read((await read(1))[0])

            if await read(1) != b"\x05":
                return None
            method = b"\x02" if login else b"\x00"
            if method not in await counted():
                return writer.write(b"\x05\xff")
            writer.write(b"\x05" + method)
            if login:
                await read(1)
                if await counted() + b":" + await counted() != login.encode():
                    return writer.write(b"\x01\x01")
                writer.write(b"\x01\x00")
            by_name = (await read(4))[3] == 3
            host = (await counted()).decode() if by_name else socket.inet_ntoa(await read(4))
            port = int.from_bytes(await read(2))
            self.asked.append(host)
            writer.write(b"\x05\x00\x00" + (b"\x03\x02me" if by_name else b"\x01abcd") + bytes(2))
            return await _splice(reader, writer, port)

        return await self.listen(handler)


async def _splice(reader, writer, port):
    async def pump(source, sink):
        with contextlib.suppress(OSError), contextlib.closing(sink):
            while data := await source.read(65536):
                sink.write(data)

    far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
    await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))
