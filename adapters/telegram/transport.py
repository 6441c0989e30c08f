"""The library's HTTP layer, on aiohttp.

Its default, httpx, logs each URL with the token in it, and rescans its whole pool for every
request, which is costly with a hundred calls in flight.
"""

from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram.error import NetworkError
from telegram.request import BaseRequest, RequestData

from adapters.telegram.dates import Dates

CONNECTIONS = 128
CONNECT_SECONDS = 5.0
CALL_SECONDS = 20.0


class Transport(BaseRequest):
    """A pool of connections to one origin, open inside `async with`."""

    _session: aiohttp.ClientSession

    def __init__(self, origin: str, dates: Dates) -> None:
        self._dates = dates
        self._proxy = _proxy_for(origin)

    @property
    def read_timeout(self) -> float:
        return CALL_SECONDS

    async def initialize(self) -> None:
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=CONNECTIONS),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"User-Agent": self.USER_AGENT},
        )

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        """Make one request. A `read_timeout` in seconds bounds all of it."""
        seconds = read_timeout if isinstance(read_timeout, int | float) else CALL_SECONDS
        asked_at = self._dates.clock.now()
        try:
            async with self._session.request(
                method,
                url,
                data=_body(request_data) if request_data else None,
                proxy=self._proxy,
                timeout=aiohttp.ClientTimeout(total=seconds, sock_connect=CONNECT_SECONDS),
            ) as response:
                if response.ok:  # An error page may be a proxy's.
                    self._dates.note_header(response.headers.get("Date", ""), asked_at)
                return response.status, await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise NetworkError(type(error).__name__) from None


def _body(request: RequestData) -> aiohttp.JsonPayload | aiohttp.FormData:
    if not request.contains_files:
        return aiohttp.JsonPayload(request.parameters)
    form = aiohttp.FormData(request.json_parameters)
    for name, (filename, content, content_type) in request.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=content_type)
    return form


def _proxy_for(origin: str) -> str | None:
    """Follow `HTTPS_PROXY` and `NO_PROXY`. aiohttp would read them anew, in a thread, each call."""
    url = urlsplit(origin)
    if url.scheme != "https" or proxy_bypass(url.netloc):
        return None
    return getproxies().get("https")
