"""Reduce all that can go wrong with a request to a `Failure`, and do it soon."""

import asyncio
from collections.abc import Awaitable, Iterator
from types import SimpleNamespace
from typing import TypeVar

import aiohttp
import discord

from bot.delivery.messenger import (
    ChatGone,
    Failure,
    MessageGone,
    NamesRefused,
    PicturesRefused,
    Rejected,
    TryLater,
    Unreachable,
)

T = TypeVar("T")

# Real seconds. discord.py holds back the reply that uses up a channel's allowance until it
# refills, which takes up to five.
REQUEST_TIMEOUT = 8.0
SHORT_THROTTLE = 2.0
"""discord.py may sit out a 429 this short. A longer one is the caller's to plan around."""

_MISSING_PERMISSIONS = 50013
_OPENING_DMS_TOO_FAST = 40003
_FAILURES: dict[int, type[Failure]] = {
    10003: ChatGone,  # unknown channel
    10004: ChatGone,  # unknown server
    10008: MessageGone,  # unknown message
    10015: MessageGone,  # unknown interaction token
    10062: MessageGone,  # acknowledged too late
    30046: MessageGone,  # too many edits of messages over an hour old
    40060: MessageGone,  # acknowledged already
    50001: Unreachable,  # no access
    50007: Unreachable,  # DMs closed
    50013: Unreachable,  # no permission
    50027: MessageGone,  # expired interaction token
    50035: Rejected,  # invalid body
    50083: MessageGone,  # archived thread, which a new message reopens
    50278: Unreachable,  # no server in common
    160005: Unreachable,  # locked thread
    200000: NamesRefused,  # AutoMod
}


async def attempt(request: Awaitable[T], *, uploading: bool = False) -> T:
    """Await one of discord.py's requests, for a bounded time. Raises only a `Failure`.

    The library's own exception is dropped, since it can quote a message or a token.
    """
    try:
        async with asyncio.timeout(REQUEST_TIMEOUT):
            return await request
    except discord.HTTPException as error:
        if uploading and error.code == _MISSING_PERMISSIONS:
            # Discord does not say which is missing. If it is another, text alone fails too.
            raise PicturesRefused from None
        raise _failure(error.status, error.code) from None
    except (OSError, aiohttp.ClientError):
        raise TryLater from None
    except RuntimeError as error:
        if str(error) == "Session is closed":
            raise TryLater from None
        raise


def growing_pauses() -> Iterator[float]:
    """Seconds to wait after each failure in a row. Discord resets a token that connects 1,000
    times in a day; two minutes apart, that cannot happen."""
    yield from (1, 2, 4, 8, 15, 30, 60)
    while True:
        yield 120


def without_retries() -> aiohttp.TraceConfig:
    """An `http_trace` that raises a `Failure` where discord.py would sleep and try again.

    The library has no setting for this, and would spend half a minute on a single call.
    """
    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(_forestall_retry)
    return trace


async def _forestall_retry(
    _session: aiohttp.ClientSession, _context: SimpleNamespace, ended: aiohttp.TraceRequestEndParams
) -> None:
    response = ended.response
    if response.status >= 500:
        response.release()
        raise TryLater
    if response.status != 429:
        return
    try:
        body = await response.json()
        seconds = float(body["retry_after"])
    except (aiohttp.ContentTypeError, ValueError, KeyError, TypeError):
        # Not Discord's own answer, but that of Cloudflare or a proxy.
        header = response.headers.get("Retry-After", "")
        raise TryLater(float(header) if header.isdecimal() else None) from None
    if body.get("code") in _FAILURES:
        raise _failure(429, body["code"])
    # Cancelled while it sits out a global limit, discord.py would block every later request.
    if seconds > SHORT_THROTTLE or body.get("global") or "Via" not in response.headers:
        raise TryLater(seconds)


def _failure(status: int, code: int) -> Failure:
    if code == _OPENING_DMS_TOO_FAST:
        return TryLater(30)
    if code in _FAILURES:
        return _FAILURES[code](f"Discord error {code}")
    if status in (401, 408, 429) or status >= 500:
        # A revoked token also closes the gateway, which is where it is reported.
        return TryLater()
    kind = Unreachable if status == 403 else Rejected
    return kind(f"Discord error {code}, HTTP {status}")
