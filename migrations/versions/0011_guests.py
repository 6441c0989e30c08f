"""Guests who have only a browser, and the invitations that let them in."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "invitations",
        sa.Column("sitting_id", sa.Integer, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("sitting_id", name=op.f("pk_invitations")),
        sa.UniqueConstraint("secret", name=op.f("uq_invitations_secret")),
        sa.ForeignKeyConstraint(
            ["sitting_id"],
            ["tables.id"],
            name=op.f("fk_invitations_sitting_id"),
            ondelete="CASCADE",
        ),
    )
    op.create_table(
        "guests",
        sa.Column("person_id", sa.Integer, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("person_id", name=op.f("pk_guests")),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_guests_person_id"), ondelete="CASCADE"
        ),
    )
    op.create_index(op.f("ix_guests_seen_at"), "guests", ["seen_at"])
