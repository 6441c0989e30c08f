"""Databases with tables already in play, written by the bot's own code."""

from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from sqlalchemy import Connection, create_engine, delete

from bot.game import Match, Rules
from bot.service import dealing, persistence
from bot.store import chats, people, tables
from bot.store.database import Database
from bot.store.schema import outdated
from bot.store.upgrade import upgrade
from bot.tables import seating
from bot.tables.options import Options
from bot.tables.participants import Chat, Person, Preferences
from bot.tables.table import Table
from bot.tables.timers import Pace
from tests.support.standins import world
from tests.support.strategies import random_match

ENDLESS = Rules(cap=None, deals=100)


@dataclass(frozen=True)
class Party:
    """Four people and their group, on a stand-in."""

    standin: world.StandIn
    group: world.Chat
    users: list[world.User]

    @classmethod
    async def gather(cls, standin: world.StandIn) -> "Party":
        users = [standin.add_user(name) for name in ("Ann", "Bo", "Cai", "Dee")]
        if standin.platform == "telegram":
            for user in users:
                standin.open_dm(user)
        return cls(standin, standin.add_group("cards"), users)


async def seed(
    file: Path, now: float, parties: list[Party], *, idle: int = 0, pictures: bool = True
) -> int:
    """A live table for each party, behind `idle` others that are in their third deal and waiting
    for a player. Returns the number of moves stored."""
    database = Database(f"sqlite:///{file}")
    await upgrade(database)
    await database.close()
    engine = create_engine(f"sqlite:///{file}")
    with engine.begin() as connection:
        moves = _add_idle(connection, idle, now)
        for party in parties:
            platform, settings = party.standin.platform, Preferences(text_only=not pictures)
            group = Chat(0, platform, str(party.group.id), title="#cards", text_only=not pictures)
            if platform == "telegram":
                group = replace(group, title="cards")
            seated = [
                Person(
                    0,
                    platform,
                    str(u.id),
                    u.name,
                    "en",
                    dm_id=str(party.standin.dm(u).id),
                    settings=settings,
                )
                for u in party.users
            ]
            _start(connection, group, seated, Options(ENDLESS), now)
    engine.dispose()
    return moves


def _start(
    connection: Connection, chat: Chat, seated: list[Person], options: Options, now: float
) -> Table:
    chat = chats.add(connection, chat)
    empty = table = Table(tables.add(connection, practice=False), 0, options, code="", since=now)
    for person in seated:
        table = seating.join(table, now, people.add(connection, person), chat)
    table = dealing.start(table, now, seating.Actor(table.host_id))
    return persistence.save(connection, empty, table, Pace())


def _add_idle(connection: Connection, count: int, now: float) -> int:
    histories = [_history(Random(seed)) for seed in range(20)]
    moves = 0
    for number in range(count):
        platform = ("discord", "telegram")[number % 2]
        seated = [
            Person(0, platform, f"9{number}{seat}", f"Idle {seat}", dm_id="1") for seat in range(4)
        ]
        group = Chat(0, platform, f"idle {number}")
        table = _start(connection, group, seated, Options(ENDLESS, clock=None), now)
        for match in histories[number % len(histories)]:
            table = persistence.save(
                connection,
                table,
                replace(table, match=match, prompted_at=now, deadline=None),
                Pace(),
            )
            moves += len(match.deal.public.moves)
    connection.execute(delete(outdated))
    return moves


def _history(random: Random) -> list[Match]:
    """Two finished deals, and the start of a third."""
    kept = []
    for match in random_match(ENDLESS, random):
        if match.deal.public.turn is None or match.number == 3:
            kept.append(match)
        if match.number == 3:
            break
    return kept
