"""The library's HTTP layer, on aiohttp.

Its default, httpx, logs each URL with the token in it, and takes far more CPU for a call:

    calls in flight    httpx     aiohttp
    1                  1.8 ms    0.5 ms
    50                 8.8 ms    0.7 ms

That is the calling thread's CPU time for `Bot.send_message` with a short text, to the tests'
stand-in on another thread, without TLS and with a pool of 128. Each figure is the median of three
runs of 500 calls, with httpx 0.28 and Python 3.11 on a shared AMD EPYC core.
"""

import json
import logging
import re
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import aiohttp
from telegram.request import BaseRequest, RequestData

from adapters.network import Network
from adapters.telegram.dates import Dates
from adapters.telegram.failures import NoAnswer, NothingToDo, by_phrase, opening_words
from bot.throttle import Throttle

log = logging.getLogger(__name__)

CONNECTIONS = 128
CONNECT_SECONDS = 5.0
CALL_SECONDS = 20.0
LOG_INTERVAL = 3600.0

_REPORTED_ELSEWHERE = ("getMe", "getUpdates")
_SUCCESS = re.compile(rb'\{"ok": ?true,')


class Transport(BaseRequest):
    """A pool of connections, closed on leaving `async with`."""

    def __init__(self, network: Network, dates: Dates) -> None:
        self._network = network
        self._dates = dates
        self._throttle = Throttle(1, LOG_INTERVAL)
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return CALL_SECONDS

    async def initialize(self) -> None:
        """The pool opens with the first request, where a failure can be tried again."""

    async def shutdown(self) -> None:
        if self._session:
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
            async with self._open().request(
                method,
                url,
                data=_body(request_data) if request_data else None,
                timeout=aiohttp.ClientTimeout(total=seconds, sock_connect=CONNECT_SECONDS),
            ) as response:
                body = await response.read()
        except (aiohttp.ClientError, OSError) as error:
            # A timeout while connecting has a type of its own, and may be the proxy's fault.
            silent = type(error) is TimeoutError
            cause = "no answer came in time: check the network and any proxy" if silent else None
            raise NoAnswer(cause or self._network.cause(error)) from None
        # The library parses every body, so the usual success is told by how it starts.
        usual = response.status == HTTPStatus.OK and _SUCCESS.match(body)
        if usual or (answer := _read_answer(response.status, body))["ok"]:
            self._dates.note_header(response.headers.get("Date", ""), asked_at)
        elif (called := url.partition("?")[0].rpartition("/")[2]) not in _REPORTED_ELSEWHERE:
            self._log_refusal(called, response.status, str(answer.get("description")))
        return response.status, body

    def _log_refusal(self, method: str, status: int, description: str) -> None:
        """Log a method's refusal by its opening words, at most once an hour."""
        harmless = isinstance(by_phrase(description), NothingToDo)
        phrase, now = opening_words(description), self._dates.clock.now()
        if not harmless and self._throttle.take((method, phrase), now):
            log.warning("Telegram refused %s with %d: %s", method, status, phrase)

    def _open(self) -> aiohttp.ClientSession:
        self._session = self._session or aiohttp.ClientSession(
            connector=self._network.connector(CONNECTIONS),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"User-Agent": self.USER_AGENT},
        )
        return self._session


def _read_answer(status: int, body: bytes) -> dict[str, Any]:
    """The library trusts the status alone, and would take a proxy's 404 for a bad token."""
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        raise NoAnswer(f"the server is in trouble (HTTP {status}): try again later")
    with suppress(ValueError):
        answer = json.loads(body.decode(errors="replace"))
        if isinstance(answer, dict) and "ok" in answer:
            return answer
    raise NoAnswer(
        f"what answered (HTTP {status}) is not the Bot API: check TELEGRAM_API_URL and any proxy"
    )


def _body(request: RequestData) -> aiohttp.JsonPayload | aiohttp.FormData:
    if not request.contains_files:
        return aiohttp.JsonPayload(request.parameters)
    form = aiohttp.FormData(request.json_parameters)
    for name, (filename, content, content_type) in request.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=content_type)
    return form
