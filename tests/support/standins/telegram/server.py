"""HTTP on a loopback port: requests in any of the Bot API's encodings, replies as JSON."""

import json
from email.utils import formatdate

from aiohttp import web

from tests.support.standins.telegram.refusals import LostReply, Refusal, Violation, malformed
from tests.support.standins.world import Upload

# In a form or a query string, every other field is JSON.
STRING_FIELDS = {"callback_query_id", "caption", "language_code", "parse_mode", "photo"}
STRING_FIELDS |= {"text", "url"}


class Server:
    def __init__(self, api, token, violations, date):
        """`date` gives the time for a reply's `Date` header, or `None` to leave it out."""
        self._date = date
        self.token = token
        self.down = False
        self.page = None
        """The status and text with which something else answers in the Bot API's place."""
        self.origin = None
        self._api = api
        self._violations = violations
        self._runner = None

    async def start(self):
        app = web.Application(client_max_size=50 * 2**20)
        app.router.add_route("*", "/bot{token}/{method}", self._handle)
        app.on_response_prepare.append(self._stamp)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.origin = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def stop(self):
        await self._runner.cleanup()

    async def _stamp(self, request, response):
        del response.headers["Date"]
        if (date := self._date()) is not None:
            response.headers["Date"] = formatdate(date, usegmt=True)

    async def _handle(self, request):
        if self.down:
            return web.Response(status=502, text="<html>502 Bad Gateway</html>")
        if self.page:
            return web.Response(status=self.page[0], text=self.page[1])
        try:
            return web.json_response({"ok": True, "result": await self._call(request)})
        except Refusal as refusal:
            if isinstance(refusal, Violation):
                self._violations.append(f"{request.match_info['method']}: {refusal.description}")
            return web.json_response(refusal.as_json(), status=refusal.status)
        except (LostReply, ConnectionError):
            if request.transport:
                request.transport.abort()
            return web.Response()

    async def _call(self, request):
        if request.match_info["token"] != self.token:
            raise Refusal(401, "Unauthorized")
        try:
            parameters = await _read(request)
            if request.transport is None:
                raise ConnectionResetError
            return await self._api.call(request.match_info["method"], parameters, request.transport)
        except (KeyError, TypeError, ValueError) as error:
            raise malformed(f"a field is missing or unreadable: {error!r}") from error


async def _read(request):
    if request.content_type == "application/json":
        return await request.json()
    fields = {**request.query, **await _read_form(request)}
    return {name: _decode(name, value) for name, value in fields.items()}


async def _read_form(request):
    if request.content_type != "multipart/form-data":
        return await request.post()
    # `request.post` would spool each upload to a temporary file.
    return {
        part.name: Upload(await part.read(), part.filename) if part.filename else await part.text()
        async for part in await request.multipart()
    }


def _decode(name, value):
    return value if isinstance(value, bytes) or name in STRING_FIELDS else json.loads(value)
