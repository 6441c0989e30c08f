"""The preset that each table counts under, and a rating for each preset."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tables", _preset())
    op.add_column("ratings", _preset())
    with op.batch_alter_table("ratings") as ratings:
        ratings.drop_constraint(op.f("pk_ratings"), type_="primary")
        ratings.create_primary_key(op.f("pk_ratings"), ["chat_id", "person_id", "preset"])


def _preset() -> sa.Column[str]:
    """Until now there was only the one game."""
    return sa.Column("preset", sa.Text(), nullable=False, server_default="tiantian")
