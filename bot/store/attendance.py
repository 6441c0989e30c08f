"""Who has sat at which table."""

from sqlalchemy import Connection

from bot.store.database import insert_new
from bot.store.schema import attendance


def note(connection: Connection, table_id: int, person_id: int, chat_id: int | None) -> None:
    row = {"table_id": table_id, "person_id": person_id, "chat_id": chat_id}
    connection.execute(insert_new(connection, attendance), row)
