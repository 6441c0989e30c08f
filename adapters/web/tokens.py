"""What opens a table's page: tokens signed with that table's secret, and Telegram's launch data."""

import hmac
import json
import re
from enum import StrEnum
from typing import NamedTuple
from urllib.parse import parse_qsl

from bot.tables.durations import DAY, HOUR
from bot.tables.table import Table

_WRITTEN = re.compile(r"([a-z])\.([0-9]{1,9})\.([0-9]{1,9})\.([0-9]{1,10})\.[0-9a-f]{32}")

MAX_AGE = 3600
"""Seconds. The page asks for its session as soon as it is opened."""
CLOCK_ERROR = 300


class Grant(StrEnum):
    LINK = "l"
    """A personal link, which is good only for getting a session."""
    MINI_APP = "m"
    """It travels in a query, which a proxy may log, and so counts only beside launch data."""
    SESSION = "s"
    PROVEN = "p"
    """A session that came from launch data, and so from the person and not from a link."""
    WATCH = "w"
    """A spectator's link, which is its own session and lasts as long as the table."""


class Token(NamedTuple):
    grant: Grant
    table_id: int
    holder_id: int
    """A person's, or for `WATCH` a chat's."""
    expires_at: int = 0

    @classmethod
    def read(cls, text: str) -> "Token | None":
        """What it claims. That is true only if `signed` gives the same text."""
        found = _WRITTEN.fullmatch(text)
        if found is None or found[1] not in list(Grant):
            return None
        return cls(Grant(found[1]), int(found[2]), int(found[3]), int(found[4]))

    def signed(self, table: Table) -> str:
        left = 0 if self.grant is Grant.WATCH else table.times_left(self.holder_id)
        return self._signed(table, left)

    def _signed(self, table: Table, left: int) -> str:
        claim = ".".join(map(str, self))
        text = f"{claim} {left}" if left else claim
        digest = hmac.digest(table.link_secret.encode(), text.encode(), "sha256")
        return f"{claim}.{digest.hex()[:32]}"

    def is_valid(self, text: str, table: Table, now: float) -> bool:
        current = self.grant is Grant.WATCH or now < self.expires_at
        return bool(table.link_secret) and current and hmac.compare_digest(text, self.signed(table))

    def was_given(self, text: str, table: Table) -> bool:
        """Whether it is genuine, even if it has expired or its holder has left since."""
        given = (self._signed(table, left) for left in range(table.times_left(self.holder_id) + 1))
        return bool(table.link_secret) and any(hmac.compare_digest(text, each) for each in given)


def personal_link(table: Table, person_id: int, now: float, grant: Grant = Grant.LINK) -> str:
    """It changes only on the hour, to cost no edits. With no live clock, it must last days."""
    live = table.options.clock and table.options.tempo.watched and not table.pause
    expires_at = (int(now) // HOUR + 1) * HOUR + (HOUR if live else 7 * DAY)
    return Token(grant, table.id, person_id, expires_at).signed(table)


def spectator_link(table: Table, chat_id: int) -> str:
    return Token(Grant.WATCH, table.id, chat_id).signed(table)


def session(table: Table, person_id: int, now: float, grant: Grant = Grant.SESSION) -> str:
    return Token(grant, table.id, person_id, int(now) + DAY).signed(table)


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
