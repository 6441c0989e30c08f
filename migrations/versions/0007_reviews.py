"""Kept reviews. Deals from before this are analysed only when their player asks."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("table_id", sa.Integer(), nullable=False),
        sa.Column("deal", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("moved_for", sa.JSON(), nullable=False),
        sa.Column("queued_at", sa.Double(), nullable=True),
        sa.Column("claimed_at", sa.Double(), nullable=True),
        sa.Column("lessons", sa.JSON(), nullable=True),
        sa.Column("lost", sa.Double(), nullable=True),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_reviews_person_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["table_id", "deal"],
            ["deals.table_id", "deals.number"],
            name=op.f("fk_reviews_table_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("table_id", "deal", "person_id", name=op.f("pk_reviews")),
    )
    op.create_index(op.f("ix_reviews_person_id"), "reviews", ["person_id"])
    op.create_index(op.f("ix_reviews_queued_at"), "reviews", ["queued_at"])
