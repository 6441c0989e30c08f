"""Filling a database through the table service, with no platform, and reading all of it back."""

import contextlib
from functools import partial

from sqlalchemy import select

from bot.app import App
from bot.service import dealing, opening
from bot.store import chats, people
from bot.store.database import Database
from bot.store.schema import metadata
from bot.store.upgrade import upgrade
from bot.tables import seating, turns
from bot.tables.options import Options
from bot.tables.participants import Chat, Person
from bot.tables.timers import Pace
from tests.support.clocks import ManualClock
from tests.support.rig import QuickComputers


@contextlib.asynccontextmanager
async def tables_at(url):
    database = Database(url)
    try:
        await upgrade(database)
        yield App(database, ManualClock(), QuickComputers(), Pace()).gate
    finally:
        await database.close()


async def person(tables, name):
    return await tables.database.write(people.add, Person(0, "telegram", name, name))


async def open_table(tables, host, chat, options):
    return await tables.transact(lambda tx: opening.open_table(tx, host, chat, options))


async def lobby(tables, name, **options):
    """Opened by a new person in a new chat."""
    chat = await tables.database.write(chats.add, Chat(0, "telegram", name))
    return await open_table(tables, await person(tables, name), chat, Options().amended(options))


def set_options(table, **typed):
    """The host's step."""
    return partial(seating.set_options, actor=seating.Actor(table.host_id), typed=typed)


async def join(tables, table, who):
    return await tables.change(table.id, partial(seating.join, person=who, chat=None))


async def dealt(tables, name, **options):
    """A full table of people, about to play their first deal."""
    table = await lobby(tables, name, **options)
    for number in range(table.options.rules.players - 1):
        await join(tables, table, await person(tables, f"{name} 朋友 {number}"))
    return await tables.change(table.id, partial(dealing.start, actor=seating.Actor(table.host_id)))


def next_move(table):
    """The step that the first button of the player on turn asks for."""
    view = table.match.deal.on_turn()
    move = view.legal()[0]
    return partial(
        turns.play,
        person_id=table.seats[view.seat].person.id,
        move=move.cards if move else (),
        turn=table.turn,
    )


async def play_deal(tables, table):
    while table.on_turn is not None:
        table = await tables.change(table.id, next_move(table))
    return table


async def an_evening(tables):
    """A finished match, its rematch's lobby, and a match in mid-deal, which is returned."""
    over = await play_deal(tables, await dealt(tables, "over", deals="1", preset="taiwan"))
    await tables.transact(lambda tx: opening.rematch(tx, over.seats[0].person, over.id))
    live = await dealt(tables, "live", deals="1")
    return await tables.change(live.id, next_move(live))


def everything(connection):
    return {
        table.name: connection.execute(select(table).order_by(*table.primary_key)).all()
        for table in metadata.sorted_tables
    }
