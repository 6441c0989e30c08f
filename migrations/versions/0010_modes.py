"""One column says what each table is, and a practice table has a row in `seats` like any other."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.drop_index(op.f("ix_tables_tournament_id"), "tables")
    for old, new in (("purpose", "mode"), ("practice", "alone"), ("tournament_id", "parent_id")):
        op.execute(f"ALTER TABLE tables RENAME COLUMN {old} TO {new}")
    op.create_index(op.f("ix_tables_parent_id"), "tables", ["parent_id"])
    op.execute(
        """
        UPDATE tables SET mode = CASE
            WHEN is_tournament THEN 'tournament'
            WHEN parent_id IS NOT NULL THEN 'round'
            ELSE 'practice'
        END
        WHERE mode = 'play' AND (is_tournament OR parent_id IS NOT NULL OR alone)
        """
    )
    op.execute("ALTER TABLE tables DROP COLUMN is_tournament")
    op.execute(
        "INSERT INTO seats (person_id, table_id)"
        " SELECT id, practice_id FROM people WHERE practice_id IS NOT NULL"
    )
    _drop_practice_id()


def _drop_practice_id() -> None:
    """SQLite rebuilds `people` for this, and must still never reuse a forgotten person's id."""
    connection = op.get_bind()
    last_id = None
    if connection.dialect.name == "sqlite":
        last_id = connection.scalar(sa.text("SELECT seq FROM sqlite_sequence WHERE name='people'"))
    op.drop_index(op.f("ix_people_practice_id"), "people")
    with op.batch_alter_table("people", table_kwargs={"sqlite_autoincrement": True}) as people:
        people.drop_column("practice_id")
    if last_id:
        op.execute("DELETE FROM sqlite_sequence WHERE name='people'")
        connection.execute(
            sa.text("INSERT INTO sqlite_sequence VALUES ('people', :last)"), {"last": last_id}
        )
