"""Which tables' messages are out of date, and where each message stands."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select

from bot.store.database import insert_over
from bot.store.schema import messages, outdated


class MessageKind(StrEnum):
    BOARD = "board"
    PANEL = "panel"
    CHAT_RESULT = "chat_result"
    DM_RESULT = "dm_result"


PRIVATE_KINDS = (MessageKind.PANEL, MessageKind.DM_RESULT)
"""Those whose reader is a person, not a chat."""


class StoredMessage(NamedTuple):
    """A message as last sent. With no `message_id`, none stands."""

    kind: str
    reader_id: int
    occasion: int
    channel_id: str = ""
    topic_id: str = ""
    message_id: str = ""


_OUTDATED = select(outdated.c.table_id, outdated.c.version).where(
    outdated.c.platform == bindparam("platform")
)
_CAUGHT_UP = delete(outdated).where(
    outdated.c.platform == bindparam("on"),
    outdated.c.table_id == bindparam("table"),
    outdated.c.version <= bindparam("shown"),
)


def mark_outdated(
    connection: Connection, table_id: int, version: int, platforms: Collection[str]
) -> None:
    rows = [{"platform": name, "table_id": table_id, "version": version} for name in platforms]
    if rows:
        connection.execute(insert_over(connection, outdated), rows)


def outdated_tables(connection: Connection, platform: str) -> dict[int, int]:
    """The version that each table's messages should reach."""
    rows = connection.execute(_OUTDATED, {"platform": platform})
    return {row.table_id: row.version for row in rows}


def mark_shown(connection: Connection, platform: str, versions: Mapping[int, int]) -> None:
    rows = [{"on": platform, "table": table, "shown": shown} for table, shown in versions.items()]
    connection.execute(_CAUGHT_UP, rows)


def of_table(connection: Connection, platform: str, table_id: int) -> list[StoredMessage]:
    query = select(*(messages.c[name] for name in StoredMessage._fields)).where(
        messages.c.table_id == table_id, messages.c.platform == platform
    )
    return [StoredMessage(*row) for row in connection.execute(query)]


def save(connection: Connection, platform: str, table_id: int, posted: StoredMessage) -> None:
    row = {"platform": platform, "table_id": table_id, **posted._asdict()}
    connection.execute(insert_over(connection, messages), row)


def drop(connection: Connection, platform: str, table_ids: Collection[int]) -> None:
    """Stop tracking the messages of tables that will never change again."""
    connection.execute(
        delete(messages).where(messages.c.platform == platform, messages.c.table_id.in_(table_ids))
    )
