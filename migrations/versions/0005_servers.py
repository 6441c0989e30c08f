"""Finding a server's chats, and a rating over all its public ones."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_index("ix_chats_server_id", "chats", ["platform", "server_id"])
    op.create_table(
        "server_ratings",
        sa.Column("platform", sa.Text(), nullable=False),
        sa.Column("server_id", sa.Text(), nullable=False),
        sa.Column("preset", sa.Text(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.Column("matches", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"],
            ["people.id"],
            name=op.f("fk_server_ratings_person_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint(
            "platform", "server_id", "preset", "person_id", name=op.f("pk_server_ratings")
        ),
    )
    op.create_index(op.f("ix_server_ratings_person_id"), "server_ratings", ["person_id"])
