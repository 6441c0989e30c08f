"""`doctor`'s check of the way from a friend's phone, through the reverse proxy, to the bot."""

import contextlib
import errno
import socket
import ssl
from http import HTTPStatus

import aiohttp
from aiohttp import web
from yarl import URL

from adapters.network import Network
from adapters.network.causes import unwrapped
from adapters.server.ports import CannotListen, answering
from adapters.server.settings import BadSetting

SECONDS = 10.0
"""For each request."""

_NAME = "chudadi"
"""What `health` answers, and the socket's subprotocol."""
_PROXY_FAILED = (502, 503, 504)
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}


class WebCheck:
    def __init__(self, url: str, host: str, port: int, network: Network) -> None:
        self._url = URL(url)
        self._host, self._port = host, port
        self._network = network
        self._reached_doctor = False

    async def run(self) -> str:
        """Says what works. Raises `BadSetting`, whose text says what to change."""
        async with (
            contextlib.AsyncExitStack() as stack,
            aiohttp.ClientSession(
                connector=self._network.connector(), timeout=aiohttp.ClientTimeout(SECONDS)
            ) as session,
        ):
            bot_runs = await self._answer_unless_the_bot_does(stack)
            try:
                await self._check_health(session)
            except (aiohttp.ClientError, OSError) as error:
                raise BadSetting(f"{self._url} cannot be opened: {self._cause(error)}.") from None
            await self._check_socket(session)
        if bot_runs:
            end = "the running bot"
        elif self._reached_doctor:
            end = f"port {self._port}, where serve will listen"
        else:
            end = "a chudadi that runs elsewhere"
        return f"{self._url} has a trusted certificate, and pages and WebSockets reach {end}."

    async def _answer_unless_the_bot_does(self, stack: contextlib.AsyncExitStack) -> bool:
        """Until `stack` is closed. Returns whether the bot has the port."""
        routes = [web.route("*", "/{path:.*}", self._answer)]
        try:
            await stack.enter_async_context(answering(routes, "WEB", self._host, self._port))
        except CannotListen as fault:
            if fault.errno != errno.EADDRINUSE:
                raise
            await self._check_who_has_the_port()
            return True
        return False

    async def _answer(self, request: web.Request) -> web.StreamResponse:
        """As the bot would, but a page that a player has left open is only told to try later."""
        if not request.path.startswith(self._url.path):
            return web.Response(status=HTTPStatus.NOT_FOUND)
        route = request.path.removeprefix(self._url.path)
        if route == "health":
            self._reached_doctor = True
            return web.Response(text=_NAME)
        if request.host != self._url.raw_authority:
            return web.Response(status=HTTPStatus.MISDIRECTED_REQUEST)
        if route != "socket" or request.headers.get("Sec-WebSocket-Protocol") != _NAME:
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE)
        if request.headers.get("Origin") != str(self._url.origin()):
            return web.Response(status=HTTPStatus.FORBIDDEN)
        connection = web.WebSocketResponse(protocols=[_NAME])
        await connection.prepare(request)
        await connection.send_json({"type": "refusal"})
        return connection

    async def _check_who_has_the_port(self) -> None:
        host = _LOOPBACK.get(self._host, self._host)
        direct = URL.build(scheme="http", host=host, port=self._port, path=self._url.path)
        with contextlib.suppress(aiohttp.ClientError, OSError):
            async with (
                aiohttp.ClientSession(
                    headers={"Host": self._url.raw_authority},
                    timeout=aiohttp.ClientTimeout(SECONDS),
                ) as session,
                session.get(direct / "health", allow_redirects=False) as health,
                session.get(direct, allow_redirects=False) as page,
            ):
                if await _is_the_bot(health) and page.status != HTTPStatus.MISDIRECTED_REQUEST:
                    return
        raise BadSetting(
            f"Another program has port {self._port}: change WEB_PORT. "
            "If that is chudadi, started before WEB_URL was changed, restart it."
        )

    async def _check_health(self, session: aiohttp.ClientSession) -> None:
        async with session.get(self._url / "health", allow_redirects=False) as response:
            if await _is_the_bot(response):
                return
        status, bot = response.status, f"{_LOOPBACK.get(self._host, self._host)}:{self._port}"
        if status in _PROXY_FAILED:
            fault = (
                f"The reverse proxy cannot reach the bot (HTTP {status}): point it at {bot}. "
                "If either is in a container or on another machine, set WEB_HOST too."
            )
        elif status == HTTPStatus.NOT_FOUND and self._url.path != "/":
            fault = (
                f"{self._url} is not found (HTTP 404): make the reverse proxy pass it to {bot}, "
                f"with {self._url.path} left in the path."
            )
        elif "Location" in response.headers:
            fault = (
                f"{self._url} redirects elsewhere (HTTP {status}): put the final address in "
                f"WEB_URL, or make the reverse proxy pass this one to {bot}."
            )
        else:
            fault = (
                f"Something other than the bot answers at {self._url} (HTTP {status}): "
                f"make the reverse proxy pass it to {bot}."
            )
        raise BadSetting(fault)

    async def _check_socket(self, session: aiohttp.ClientSession) -> None:
        """With no token the bot sends a refusal, which shows that messages get through."""
        try:
            async with session.ws_connect(
                self._url / "socket", protocols=[_NAME], origin=str(self._url.origin())
            ) as connection:
                message = await connection.receive(SECONDS)
                if connection.protocol == _NAME and message.type is aiohttp.WSMsgType.TEXT:
                    return
        except (aiohttp.ClientError, OSError) as error:
            # The bot answers a health check under any name, and a socket only under its own.
            if getattr(error, "status", None) == HTTPStatus.MISDIRECTED_REQUEST:
                port = "" if self._url.is_default_port() else f":{self._url.port}"
                raise BadSetting(
                    "The reverse proxy changes the Host header: make it keep it "
                    f"(in nginx, proxy_set_header Host $host{port})."
                ) from None
        raise BadSetting(
            "The reverse proxy does not pass WebSockets: turn them on "
            "(in nginx, with the Upgrade and Connection lines in docs/hosting/web-table.md)."
        )

    def _cause(self, error: BaseException) -> str:
        """The usual causes are the host's own server's here, and not the network's."""
        name = self._url.host
        match cause := unwrapped(error):
            case socket.gaierror():
                return f"DNS cannot find {name}, so point that name at this machine's address"
            case ssl.SSLCertVerificationError():
                return (
                    f"phones will not trust its certificate ({cause.verify_message.rstrip('.')}), "
                    f"so get a new one for {name}, as from Let's Encrypt"
                )
            case ssl.SSLError():
                return (
                    f"it does not speak HTTPS, so give the reverse proxy a certificate for {name}"
                )
            case ConnectionRefusedError():
                return f"nothing listens on port {self._url.port}, so start the reverse proxy"
            case TimeoutError():
                return f"no answer came, so open port {self._url.port} in the firewall and router"
        return self._network.cause(error)


async def _is_the_bot(response: aiohttp.ClientResponse) -> bool:
    return response.ok and (await response.content.read(100)).strip() == _NAME.encode()
