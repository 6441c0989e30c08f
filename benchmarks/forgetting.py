"""Time /forget among many people, and how long other writes wait for it meanwhile."""

import argparse
import asyncio
import contextlib
import sqlite3
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from bot.app import App
from bot.clock import Clock
from bot.computer.pool import ComputerPool
from bot.service.forgetting import forget
from bot.store import people
from bot.store.database import Database
from bot.store.upgrade import upgrade
from bot.tables.participants import Person
from bot.tables.timers import Pace

LIMIT_SECONDS = 1.0
SETTINGS = '{"sort_by_suit": false, "two_colours": false, "text_only": false}'


def fill(file: Path, count: int) -> None:
    """People with scattered ids, four to a table, each with two messages standing."""
    ids = [str(number) for number in Random(0).sample(range(10**17, 10**18), count)]
    with contextlib.closing(sqlite3.connect(file)) as connection, connection:
        connection.executemany(
            "INSERT INTO people (platform, user_id, name, locale, language, dm_id, dm_closed,"
            " settings, options) VALUES ('discord', ?, 'Someone', 'en-US', '', ?, 0, ?, '{}')",
            ((user, user[::-1], SETTINGS) for user in ids),
        )
        connection.execute(
            "INSERT INTO tables (id, version, snapshot, alone, rated)"
            " SELECT DISTINCT id / 4 + 1, 1, '', 0, 0 FROM people"
        )
        connection.execute(
            "INSERT INTO messages (table_id, kind, reader_id, platform, occasion, channel_id,"
            " topic_id, message_id) SELECT id / 4 + 1, kind, id, platform, 1, dm_id, '', user_id"
            " FROM people CROSS JOIN (SELECT 'panel' AS kind UNION SELECT 'dm_result')"
        )


async def measure(file: Path, count: int) -> bool:
    database = Database(file)
    await upgrade(database)
    person = await database.write(people.add, Person(0, "discord", "1", "Zebedee"))
    fill(file, count)
    gate = App(database, Clock(), ComputerPool(), Pace()).gate
    began, waits = time.monotonic(), []
    forgetting = asyncio.create_task(forget(gate, person.id))
    while not forgetting.done():
        await asyncio.sleep(0.02)
        asked = time.monotonic()
        await database.write(people.update_row, person.id + 1, name=f"Ann {len(waits)}")
        waits.append(time.monotonic() - asked)
    await forgetting
    took = time.monotonic() - began
    wiped = not any(b"Zebedee" in each.read_bytes() for each in file.parent.iterdir())
    await database.close()
    print(
        f"{count:,} people: /forget took {took:.1f} s and {'wiped' if wiped else 'LEFT'} the name. "
        f"Other writes waited {median(waits):.2f} s (median), and {max(waits):.2f} s at most."
    )
    return wiped and max(waits) < LIMIT_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=400_000)
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not asyncio.run(measure(Path(folder) / "bot.db", parser.parse_args().people)))


if __name__ == "__main__":
    main()
