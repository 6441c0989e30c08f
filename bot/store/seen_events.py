"""Which events have already been obeyed."""

import hashlib

from sqlalchemy import Connection, delete

from bot.store.database import insert_new
from bot.store.schema import heard

KEPT_SECONDS = 2 * 24 * 3600
"""Twice as long as Telegram keeps an update that it has not seen confirmed."""


def first_time(connection: Connection, platform: str, event_id: str, now: float) -> bool:
    """Note an event, and say whether it is new."""
    # An event's id may contain its sender's, so only a digest is kept.
    digest = hashlib.blake2s(f"{platform} {event_id}".encode(), digest_size=12).hexdigest()
    note = insert_new(connection, heard).returning(heard.c.digest)
    return connection.execute(note, {"digest": digest, "at": now}).first() is not None


def prune(connection: Connection, now: float) -> None:
    connection.execute(delete(heard).where(heard.c.at < now - KEPT_SECONDS))
