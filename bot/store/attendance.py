"""Who has sat at which table, and which chats have a share in it."""

from sqlalchemy import Connection, delete, select

from bot.store.database import insert_new
from bot.store.schema import attendance, showings


def note(connection: Connection, table_id: int, person_id: int, chat_id: int | None) -> None:
    row = {"table_id": table_id, "person_id": person_id, "chat_id": chat_id}
    connection.execute(insert_new(connection, attendance), row)


def chats_of(connection: Connection, table_id: int) -> list[int]:
    """Every chat that has shown a table's board, in order of id."""
    query = select(showings.c.chat_id).where(showings.c.table_id == table_id)
    return sorted(connection.scalars(query))


def withdraw_chat(connection: Connection, table_id: int, chat_id: int) -> None:
    connection.execute(
        delete(showings).where(showings.c.table_id == table_id, showings.c.chat_id == chat_id)
    )
