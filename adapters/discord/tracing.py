"""See each request's outcome before discord.py does, to name what went wrong and to stop retries.

The library has no setting for this, and would spend half a minute on a single call.
"""

import logging
from collections import Counter
from typing import Any

import aiohttp

from adapters.discord.failures import FAILURES, NOT_DISCORD, QUARANTINED, failure_for
from adapters.network import Network
from bot.clock import Clock
from bot.platform.failures import TryLater
from bot.throttle import Throttle

log = logging.getLogger(__name__)

SHORT_THROTTLE = 2.0
"""discord.py may wait out a 429 this short. A longer one is the caller's to plan around."""
LOG_INTERVAL = 600
"""Seconds between two lines of the log about one kind of refusal."""

_BODILESS = (101, 204)


class Tracer(aiohttp.TraceConfig):
    """An `http_trace` that raises a `Failure` where discord.py would try again or crash."""

    def __init__(self, network: Network, clock: Clock) -> None:
        super().__init__()
        self.on_request_end.append(self._on_answer)
        self.on_request_exception.append(self._on_error)
        self._network, self._clock = network, clock
        self._throttle = Throttle(1, LOG_INTERVAL)
        self._refusals: Counter[tuple[int, int]] = Counter()

    async def _on_error(
        self, _session: object, _context: object, failed: aiohttp.TraceRequestExceptionParams
    ) -> None:
        if isinstance(failed.exception, OSError | aiohttp.ClientError):
            raise TryLater(cause=self._network.cause(failed.exception)) from None

    async def _on_answer(
        self, _session: object, _context: object, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        response, status = ended.response, ended.response.status
        if status in _BODILESS or (status == 200 and _is_json(response)):
            return
        body = await _json(response)
        code = int(_number(body, "code"))
        # A failure to log in is reported by whoever tried.
        if status >= 400 and not ended.url.path.endswith("/@me"):
            self._log_refusal(status, code)
        if status == 413 or status >= 500 or (status == 429 and code in FAILURES):
            raise failure_for(status, code)
        if body is None:
            # Cloudflare, a proxy or a network's login page: it says nothing about the chat.
            header = response.headers.get("Retry-After", "")
            seconds = float(header) if header.isdecimal() else None
            raise TryLater(seconds, f"{NOT_DISCORD} (HTTP {status})")
        if status == 429:
            wait = _number(body, "retry_after")
            # Cancelled while it waits out a global limit, discord.py would block every request.
            if (
                not 0 < wait <= SHORT_THROTTLE
                or body.get("global")
                or "Via" not in response.headers
            ):
                raise TryLater(wait or None, "Discord is limiting the bot's requests")

    def _log_refusal(self, status: int, code: int) -> None:
        self._refusals[status, code] += 1
        if not self._throttle.take((status, code), self._clock.now()):
            return
        line = "Discord refused a request: error %d, HTTP %d (%d so far)"
        if code == QUARANTINED:
            line += (
                ". It has quarantined this app, which may send no DMs until you appeal at"
                " https://dis.gd/app-quarantine"
            )
        log.warning(line, code, status, self._refusals[status, code])


def _is_json(response: aiohttp.ClientResponse) -> bool:
    return response.headers.get("Content-Type") == "application/json"


async def _json(response: aiohttp.ClientResponse) -> Any:
    """The body, or `None` if discord.py would not read it as JSON."""
    if not _is_json(response):
        return None
    try:
        return await response.json()
    except ValueError:
        return None


def _number(body: Any, field: str) -> float:
    value = body.get(field) if isinstance(body, dict) else None
    return value if isinstance(value, int | float) else 0
