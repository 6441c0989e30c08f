"""A time in a screen's text. It is written in UTC, and an adapter shows it in the reader's zone."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime

_WRITTEN = re.compile(r"(20[0-9]{2}-[0-9]{2}-[0-9]{2} [0-9]{2}:[0-9]{2} UTC)")
_FORMAT = "%Y-%m-%d %H:%M UTC"


def moment(at: float) -> str:
    """Rounded down to the minute, so that a deadline never reads later than it is.

    >>> moment(1_800_000_059)
    '2027-01-15 08:00 UTC'
    """
    return datetime.fromtimestamp(at, UTC).strftime(_FORMAT)


def split_moments(text: str) -> Iterator[tuple[str, int | None]]:
    """Each part of a text, with its Unix time if it is a moment."""
    for place, part in enumerate(_WRITTEN.split(text)):
        yield part, _unix_time(part) if place % 2 else None


def _unix_time(written: str) -> int | None:
    try:
        return int(datetime.strptime(written, _FORMAT).replace(tzinfo=UTC).timestamp())
    except ValueError:  # People write some of a screen's text.
        return None
