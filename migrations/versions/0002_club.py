"""Ratings, and who has sat at each table."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "attendance",
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("table_id", sa.Integer(), nullable=False),
        sa.Column("chat_id", sa.Integer(), nullable=True),
        _link("attendance", "person_id", "people", "CASCADE"),
        _link("attendance", "table_id", "tables", "CASCADE"),
        _link("attendance", "chat_id", "chats", "SET NULL"),
        sa.PrimaryKeyConstraint("person_id", "table_id", name=op.f("pk_attendance")),
    )
    op.create_index(op.f("ix_attendance_table_id"), "attendance", ["table_id"], unique=False)
    op.execute(
        "INSERT INTO attendance (person_id, table_id)"
        " SELECT person_id, table_id FROM scores WHERE person_id IS NOT NULL"
        " UNION SELECT id, table_id FROM people WHERE table_id IS NOT NULL"
        " UNION SELECT id, practice_id FROM people WHERE practice_id IS NOT NULL"
    )
    op.create_table(
        "ratings",
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.Column("matches", sa.Integer(), nullable=False),
        _link("ratings", "chat_id", "chats", "CASCADE"),
        _link("ratings", "person_id", "people", "CASCADE"),
        sa.PrimaryKeyConstraint("chat_id", "person_id", name=op.f("pk_ratings")),
    )
    op.create_index(op.f("ix_ratings_person_id"), "ratings", ["person_id"], unique=False)


def _link(table: str, column: str, target: str, on_delete: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{column}")
    return sa.ForeignKeyConstraint([column], [f"{target}.id"], name=name, ondelete=on_delete)
