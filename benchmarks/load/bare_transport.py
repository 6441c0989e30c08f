"""The yardstick's HTTP layer: aiohttp, without the real bot's checks on each reply.

It shares no code with the adapter, so that a change there cannot move the yardstick.
"""

import aiohttp
from telegram.error import NetworkError
from telegram.request import BaseRequest, RequestData

CONNECTIONS = 128
CONNECT_SECONDS = 5.0
CALL_SECONDS = 20.0


class Transport(BaseRequest):
    """A pool of connections to one origin, open inside `async with`."""

    _session: aiohttp.ClientSession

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
        try:
            async with self._session.request(
                method,
                url,
                data=_body(request_data) if request_data else None,
                timeout=aiohttp.ClientTimeout(total=seconds, sock_connect=CONNECT_SECONDS),
            ) as response:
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
