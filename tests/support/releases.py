"""The release after this one, for tests of upgrading."""

import shutil

from alembic.script import ScriptDirectory

from bot.store.upgrade import alembic_config
from tests.support.process import ROOT

HEAD = ScriptDirectory.from_config(alembic_config()).get_current_head()

# SQLite changes a table by building it anew, and half the other tables cascade from this one.
_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", {head!r}


def upgrade():
    recreate = "always" if op.get_bind().dialect.name == "sqlite" else "auto"
    keep_ids = dict(sqlite_autoincrement=True)
    with op.batch_alter_table("tables", recreate=recreate, table_kwargs=keep_ids) as batch:
        batch.add_column(sa.Column("novelty", sa.Text))
    {finally_}
"""


def next_migrations(folder, finally_="pass"):
    """Write its `migrations` package, which a process that runs in `folder` finds before ours."""
    package = shutil.copytree(ROOT / "migrations", folder / "migrations")
    (package / "versions" / "next.py").write_text(_MIGRATION.format(head=HEAD, finally_=finally_))
    return package
