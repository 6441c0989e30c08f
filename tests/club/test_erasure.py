import contextlib
import random
import re
import sqlite3

import pytest

from bot.store import erasure, people
from bot.store.database import Database
from bot.store.people import Person
from bot.store.upgrade import upgrade


@pytest.fixture
async def database(sqlite_url):
    database = Database(sqlite_url)
    await upgrade(database)
    yield database
    await database.close()


def on_disk(database):
    return b"".join(file.read_bytes() for file in database.file.parent.iterdir())


async def test_no_copy_survives_in_pages_that_a_row_has_moved_out_of(database):
    chance, crowd = random.Random(1), range(1, 3001)
    with contextlib.closing(sqlite3.connect(database.file)) as raw, raw:
        raw.execute("PRAGMA secure_delete=ON")
        for n in crowd:
            raw.execute(
                "INSERT INTO people VALUES (?, '', ?, ?, '', '', '', 0, '{}', '{}', NULL, NULL)",
                (n, f"<{n}>", f"Name <{n}>"),
            )
            grown = ("x" * chance.randrange(400), chance.randint(1, n))
            raw.execute("UPDATE people SET locale = ? WHERE id = ?", grown)
        raw.execute("DELETE FROM people WHERE id % 2")
    kept = await database.read(people.by_id, crowd)

    assert await database.read(erasure.scrub)
    assert await database.read(people.by_id, crowd) == kept
    assert {int(n) for n in re.findall(rb"Name <(\d+)>", on_disk(database))} == kept.keys()


async def test_a_scrub_gives_way_to_a_backup_and_the_next_makes_up_for_it(database, monkeypatch):
    monkeypatch.setattr(erasure, "_WAIT_MILLISECONDS", 1)
    person = await database.write(people.add, Person(0, "telegram", "1", "Zebedee"))
    with contextlib.closing(sqlite3.connect(database.file)) as backup:
        backup.executescript("BEGIN; SELECT * FROM people")
        await database.write(erasure.erase, person.id, keeping=[])
        assert not await database.read(erasure.scrub)
    assert await database.read(erasure.scrub)
    assert b"Zebedee" not in on_disk(database)
