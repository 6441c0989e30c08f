"""Counts for whoever hosts the bot."""

from sqlalchemy import Connection, func, select

from bot.store.schema import tables


def live_tables(connection: Connection) -> int:
    """Lobbies and matches that have not ended. Only these have a due time, which is indexed."""
    return connection.execute(select(func.count()).where(tables.c.due_at.is_not(None))).scalar_one()
