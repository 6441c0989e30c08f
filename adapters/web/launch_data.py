"""Telegram's proof of who has opened a Mini App."""

import hmac
import json
from urllib.parse import parse_qsl

MAX_AGE = 3600
"""Seconds. The page asks for its session as soon as it is opened."""
CLOCK_ERROR = 300


def verified_user_id(init_data: str, bot_token: str, now: float) -> str | None:
    """`None` unless Telegram signed this for our bot, and lately."""
    try:
        fields = dict(parse_qsl(init_data, keep_blank_values=True, max_num_fields=32))
        given = fields.pop("hash", "").encode()
        lines = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
        key = hmac.digest(b"WebAppData", bot_token.encode(), "sha256")
        if not hmac.compare_digest(
            given, hmac.digest(key, lines.encode(), "sha256").hex().encode()
        ):
            return None
        if not -CLOCK_ERROR < now - int(fields["auth_date"]) < MAX_AGE:
            return None
        return str(json.loads(fields["user"])["id"])
    except (ValueError, LookupError, TypeError):
        return None
