"""The daily deal."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def _owned(table: str, column: str, owner: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{column}")
    return sa.ForeignKeyConstraint([column], [f"{owner}.id"], name=name, ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "dailies",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("community", sa.Text(), nullable=False),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("preset", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("par", sa.Integer(), nullable=True),
        _owned("dailies", "chat_id", "chats"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_dailies")),
        sa.UniqueConstraint("community", "day", name=op.f("uq_dailies_community")),
    )
    op.create_index(op.f("ix_dailies_day"), "dailies", ["day"])
    op.create_index("ix_dailies_chat_id", "dailies", ["chat_id", "day"])
    op.create_table(
        "daily_tries",
        sa.Column("daily_id", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("table_id", sa.Integer(), nullable=False),
        sa.Column("shared", sa.Boolean(), nullable=False),
        _owned("daily_tries", "daily_id", "dailies"),
        _owned("daily_tries", "person_id", "people"),
        _owned("daily_tries", "table_id", "tables"),
        sa.PrimaryKeyConstraint("daily_id", "person_id", name=op.f("pk_daily_tries")),
    )
    op.create_index(op.f("ix_daily_tries_person_id"), "daily_tries", ["person_id"])
    op.create_index(op.f("ix_daily_tries_table_id"), "daily_tries", ["table_id"])
    op.create_table(
        "daily_digests",
        sa.Column("daily_id", sa.Integer(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        _owned("daily_digests", "daily_id", "dailies"),
        sa.PrimaryKeyConstraint("daily_id", "digest", name=op.f("pk_daily_digests")),
    )
    op.create_table(
        "daily_askers",
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("asked_at", sa.Double(), nullable=False),
        sa.Column("after_table", sa.Integer(), nullable=False),
        _owned("daily_askers", "person_id", "people"),
        _owned("daily_askers", "chat_id", "chats"),
        sa.PrimaryKeyConstraint("person_id", "chat_id", name=op.f("pk_daily_askers")),
    )
    op.create_index(op.f("ix_daily_askers_chat_id"), "daily_askers", ["chat_id"])
