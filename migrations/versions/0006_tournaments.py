"""Tournaments, and several tables for one person."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column(
        "tables",
        sa.Column("is_tournament", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.add_column("tables", sa.Column("purpose", sa.Text(), nullable=False, server_default="play"))
    op.add_column("tables", sa.Column("tournament_id", sa.Integer(), nullable=True))
    op.create_index(op.f("ix_tables_tournament_id"), "tables", ["tournament_id"])
    op.create_table(
        "seats",
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("table_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_seats_person_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["table_id"], ["tables.id"], name=op.f("fk_seats_table_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("person_id", "table_id", name=op.f("pk_seats")),
    )
    op.create_index(op.f("ix_seats_table_id"), "seats", ["table_id"])
    op.execute(
        "INSERT INTO seats (person_id, table_id)"
        " SELECT id, table_id FROM people WHERE table_id IS NOT NULL"
    )
    _drop_the_one_table()


def _drop_the_one_table() -> None:
    """SQLite rebuilds `people` for this, and must still never reuse a forgotten person's id."""
    connection = op.get_bind()
    last_id = None
    if connection.dialect.name == "sqlite":
        last_id = connection.scalar(sa.text("SELECT seq FROM sqlite_sequence WHERE name='people'"))
    op.drop_index(op.f("ix_people_table_id"), "people")
    with op.batch_alter_table("people", table_kwargs={"sqlite_autoincrement": True}) as people:
        people.drop_column("table_id")
    if last_id:
        op.execute("DELETE FROM sqlite_sequence WHERE name='people'")
        connection.execute(
            sa.text("INSERT INTO sqlite_sequence VALUES ('people', :last)"), {"last": last_id}
        )
