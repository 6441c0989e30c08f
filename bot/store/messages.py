"""Which tables' messages are out of date, and where each message stands."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, delete, literal, select, union_all

from bot.store.database import insert_new, insert_over
from bot.store.schema import messages, outdated, people, tables


class MessageKind(StrEnum):
    BOARD = "board"
    PANEL = "panel"
    CHAT_RESULT = "chat_result"
    DM_RESULT = "dm_result"


PRIVATE_KINDS = (MessageKind.PANEL, MessageKind.DM_RESULT)
"""Those whose recipient is a person, not a chat."""


class StoredMessage(NamedTuple):
    """A message as last sent. With no `message_id`, none stands."""

    kind: str
    recipient_id: int
    sequence: int = 0
    """Which one it is: a board's or a panel's repost version, or a result's deal."""
    channel_id: str = ""
    topic_id: str = ""
    message_id: str = ""


COLUMNS = ("kind", "reader_id", "occasion", "channel_id", "topic_id", "message_id")
"""Of each of those fields."""

REDRAWN_AT_ONCE = 10
"""Of the idle tables that a start lists just in case, which must hold up no live one."""
JUST_IN_CASE = 0
"""In place of a version."""

_LISTED = select(outdated.c.table_id, outdated.c.version).where(
    outdated.c.platform == bindparam("platform")
)
_OUTDATED = _LISTED.join(tables).where(outdated.c.version > JUST_IN_CASE).order_by(tables.c.idle)
_TO_REDRAW = (
    _LISTED.where(outdated.c.version == JUST_IN_CASE)
    .order_by(outdated.c.table_id.desc())
    .limit(REDRAWN_AT_ONCE)
)
_CAUGHT_UP = delete(outdated).where(
    outdated.c.platform == bindparam("on"),
    outdated.c.table_id == bindparam("table"),
    outdated.c.version <= bindparam("shown"),
)
_EXISTING = union_all(
    select(literal("table"), tables.c.id).where(tables.c.id.in_(bindparam("tables"))),
    select(literal("person"), people.c.id).where(people.c.id.in_(bindparam("people"))),
)


def mark_outdated(
    connection: Connection, table_id: int, version: int, platforms: Collection[str]
) -> None:
    rows = [{"platform": name, "table_id": table_id, "version": version} for name in platforms]
    if rows:
        connection.execute(insert_over(connection, outdated), rows)


def mark_open_outdated(connection: Connection, platform: str) -> None:
    """List every open table. After a restore, even a quiet one's messages may show lost moves."""
    version = case((tables.c.idle, JUST_IN_CASE), else_=tables.c.version)
    live = select(literal(platform), tables.c.id, version).where(tables.c.due_at.is_not(None))
    connection.execute(insert_new(connection, outdated).from_select(list(outdated.c), live))


def outdated_tables(connection: Connection, platform: str) -> dict[int, int]:
    """The version that each table's messages should reach, those with a timer running first."""
    return {
        row.table_id: row.version
        for query in (_OUTDATED, _TO_REDRAW)
        for row in connection.execute(query, {"platform": platform})
    }


def mark_caught_up(connection: Connection, platform: str, table_id: int, version: int) -> None:
    """Unlist a table, unless it has changed again since that version."""
    connection.execute(_CAUGHT_UP, {"on": platform, "table": table_id, "shown": version})


def of_table(connection: Connection, platform: str, table_id: int) -> list[StoredMessage]:
    query = select(*messages.c[COLUMNS]).filter_by(table_id=table_id, platform=platform)
    return [StoredMessage(*row) for row in connection.execute(query)]


def save(connection: Connection, sent: Collection[tuple[str, int, StoredMessage]]) -> None:
    """Each comes with its platform and table. Those of anyone forgotten meanwhile are left out."""
    table_ids = {table_id for _, table_id, _ in sent}
    person_ids = {message.recipient_id for *_, message in sent if message.kind in PRIVATE_KINDS}
    found = set(connection.execute(_EXISTING, {"tables": [*table_ids], "people": [*person_ids]}))
    rows = [
        {"platform": platform, "table_id": table_id, **dict(zip(COLUMNS, message, strict=True))}
        for platform, table_id, message in sent
        if ("table", table_id) in found
        and (message.kind not in PRIVATE_KINDS or ("person", message.recipient_id) in found)
    ]
    if rows:
        connection.execute(insert_over(connection, messages), rows)


def drop(connection: Connection, platform: str, table_id: int) -> None:
    """Stop tracking the messages of a table that will never change again."""
    connection.execute(delete(messages).filter_by(platform=platform, table_id=table_id))
