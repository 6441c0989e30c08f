"""Logging that holds no token and no card."""

import asyncio
import logging
import traceback
from collections.abc import Iterable
from types import TracebackType
from typing import Any

from bot.platform.failures import Failure
from bot.store.errors import Unavailable
from bot.tables.problems import BrokenTable

log = logging.getLogger(__name__)

_ExcInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class SafeFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        # A Telegram token's colon may be percent-encoded in a URL, so its parts go one by one.
        self._secrets = [part for secret in secrets for part in secret.split(":") if len(part) > 12]

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another handler may have left its own rendering here.
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, "[token]")
        return text

    def formatException(self, ei: _ExcInfo) -> str:
        """Where it happened and of what type. An exception's own text might quote a hand."""
        kind, error, frames = ei
        lines = ["Traceback:\n", *traceback.format_tb(frames), kind.__name__ if kind else ""]
        if isinstance(error, BaseExceptionGroup):
            lines += [
                f"\n{self.formatException((type(e), e, e.__traceback__))}" for e in error.exceptions
            ]
        elif isinstance(error, Failure | BrokenTable | Unavailable):
            lines.append(f": {error}")
        return "".join(lines)


def configure(level: str, secrets: Iterable[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(SafeFormatter(secrets))
    # Libraries stay at warnings whatever the level: below that they quote messages and rows.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for ours in ("bot", "adapters"):
        logging.getLogger(ours).setLevel(level.upper())


def stray_exception(_loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """In place of asyncio's own report, which quotes the exception and a callback's arguments."""
    error = context.get("exception")
    log.error("%s", "A background task failed" if error else context["message"], exc_info=error)
