"""Ways to spoil a SQLite file that is at rest, and a disk with no room."""

import contextlib
import resource
import sqlite3

from tests.support import stock

PAGE = 4096


async def stocked(folder):
    async with stock.tables_at(folder / "bot.db") as tables:
        await stock.dealt(tables, "Ann")
    return tables.database.file


def run(file, script):
    with contextlib.closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def root_of(file, name):
    with contextlib.closing(sqlite3.connect(file)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        return (connection.execute(query, (name,)).fetchone()[0] - 1) * PAGE


def bad_page(file, name="tables"):
    start = root_of(file, name)
    with file.open("r+b") as pages:
        pages.seek(start)
        pages.write(b"\xde" * PAGE)


def stale_index(file):
    """Every page is well formed, but an index disagrees with its table."""
    start, data = root_of(file, "sqlite_autoindex_people_1"), bytearray(file.read_bytes())
    data[data.index(b"telegram", start)] = ord("T")
    file.write_bytes(data)


def cut_short(file):
    file.write_bytes(file.read_bytes()[:-PAGE])


def bad_schema(file):
    file.write_bytes(file.read_bytes().replace(b"CREATE TABLE heard", b"CREATE \xff\xfeBLE heard"))


def lost_table(file):
    run(file, "DROP TABLE ratings")


def lost_revision(file):
    run(file, "DELETE FROM alembic_version")


KINDS = [bad_page, stale_index, cut_short, bad_schema, lost_table, lost_revision]
"""Those that a check of the file finds."""


def bad_text(file):
    run(file, "UPDATE tables SET snapshot = CAST(x'ff' AS TEXT) || 'secret'")


def bad_json(file):
    run(file, "UPDATE people SET settings = '{'")


def empty(file):
    file.write_bytes(b"")


def foreign(file):
    empty(file)
    run(file, "CREATE TABLE notes (text)")


@contextlib.contextmanager
def full_disk():
    """No file can be written, pytest's own included, so let no failure be printed inside it."""
    soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, (soft, hard))
