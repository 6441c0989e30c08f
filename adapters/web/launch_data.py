"""Telegram's proof of who has opened a Mini App."""

import hmac
import json
from typing import NamedTuple
from urllib.parse import parse_qsl

MAX_AGE = 3600
"""Seconds. The page asks for its session as soon as it is opened."""
CLOCK_ERROR = 300


class Launch(NamedTuple):
    user_id: str
    recent: bool


def verified_launch(init_data: str, bot_token: str, now: float) -> Launch | None:
    """`None` unless Telegram signed this for our bot."""
    try:
        fields = dict(parse_qsl(init_data, keep_blank_values=True, max_num_fields=32))
        given = fields.pop("hash", "").encode()
        lines = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
        key = hmac.digest(b"WebAppData", bot_token.encode(), "sha256")
        if not hmac.compare_digest(
            given, hmac.digest(key, lines.encode(), "sha256").hex().encode()
        ):
            return None
        recent = -CLOCK_ERROR < now - int(fields["auth_date"]) < MAX_AGE
        return Launch(str(json.loads(fields["user"])["id"]), recent)
    except (ValueError, LookupError, TypeError):
        return None
