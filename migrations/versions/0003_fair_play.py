"""Outages, the deals that a chat missed, usernames, and where each chat stands in its server."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

LONGEST_TURN = 600
"""Seconds. A table that waits longer than this is waiting only to be closed."""


def upgrade() -> None:
    op.add_column(
        "tables", sa.Column("idle", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.create_index("ix_tables_idle", "tables", ["idle", "due_at"])
    _mark_idle_tables()
    for table, name in (("people", "username"), ("chats", "server_id"), ("chats", "parent_id")):
        op.add_column(table, sa.Column(name, sa.Text(), nullable=False, server_default=""))
    op.add_column("chats", sa.Column("public", sa.Boolean(), nullable=True))
    op.add_column("chats", sa.Column("former_channel_id", sa.Text(), nullable=True))
    op.create_index(op.f("ix_chats_former_channel_id"), "chats", ["former_channel_id"])
    op.create_table(
        "missed_deals",
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("table_id", sa.Integer(), nullable=False),
        sa.Column("deal", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["chat_id", "table_id"],
            ["showings.chat_id", "showings.table_id"],
            name=op.f("fk_missed_deals_chat_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("chat_id", "table_id", "deal", name=op.f("pk_missed_deals")),
    )
    op.create_table(
        "heartbeat",
        sa.Column("id", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_heartbeat")),
    )
    op.create_table(
        "outages",
        sa.Column("began_at", sa.Double(), nullable=False),
        sa.Column("ended_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("began_at", name=op.f("pk_outages")),
    )


def _mark_idle_tables() -> None:
    connection = op.get_bind()
    rows = connection.execute(
        sa.text("SELECT id, due_at, snapshot FROM tables WHERE due_at IS NOT NULL")
    )
    idle = [{"id": row.id} for row in rows if _is_idle(row.due_at, row.snapshot)]
    if idle:
        connection.execute(sa.text("UPDATE tables SET idle = true WHERE id = :id"), idle)


def _is_idle(due_at: float, snapshot: str) -> bool:
    try:
        return due_at - float(json.loads(snapshot)["since"]) > LONGEST_TURN
    except (ValueError, LookupError, TypeError):
        return True  # It is damaged, so nothing is going on at it.
