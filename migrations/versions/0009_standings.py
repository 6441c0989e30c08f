"""Rating a server in the background, removed members, and who chose a chat's language."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def _owned(column: str, owner: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_removals_{column}")
    return sa.ForeignKeyConstraint([column], [f"{owner}.id"], name=name, ondelete="CASCADE")


def upgrade() -> None:
    op.add_column(
        "chats", sa.Column("language_chosen_by", sa.Text(), nullable=False, server_default="")
    )
    op.create_table(
        "removals",
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("removed_at", sa.Double(), nullable=False),
        _owned("person_id", "people"),
        _owned("chat_id", "chats"),
        sa.PrimaryKeyConstraint("person_id", "chat_id", name=op.f("pk_removals")),
    )
    op.create_index(op.f("ix_removals_chat_id"), "removals", ["chat_id"])
    op.create_table(
        "server_ladders",
        sa.Column("platform", sa.Text(), nullable=False),
        sa.Column("server_id", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("stale", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("platform", "server_id", name=op.f("pk_server_ladders")),
    )
    # At 0008 such a server's ratings may rest on only its latest 1,000 matches.
    op.execute(
        """
        INSERT INTO server_ladders (platform, server_id, version, stale)
        SELECT chats.platform, chats.server_id, 1, TRUE
        FROM chats
        JOIN showings ON showings.chat_id = chats.id
        JOIN tables ON tables.id = showings.table_id
        WHERE chats.public AND tables.rated
        GROUP BY chats.platform, chats.server_id
        HAVING count(*) > 1000
        """
    )
