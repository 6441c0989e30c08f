"""The loop that rates a server afresh once other matches are public there, while play goes on."""

import asyncio
import logging
import math

from bot.features.club import rating
from bot.features.club.queries import aggregates, ratings, servers
from bot.features.club.queries.servers import Server
from bot.service.gate import Gate
from bot.store.errors import Unavailable
from bot.tables.durations import MINUTE

log = logging.getLogger(__name__)

BATCH = 20
"""How many matches are rated before the event loop is given back."""
POLL_SECONDS = 5 * MINUTE
"""For work that failed, or that another process did not live to finish."""


async def run(gate: Gate, stale: asyncio.Event) -> None:
    while True:
        stale.clear()
        try:
            for server in await gate.database.read(ratings.stale_servers):
                await rate_afresh(gate, server)
        except Unavailable:
            pass
        except Exception:
            log.exception("Rating a server afresh failed")
        await gate.clock.wait(stale, POLL_SECONDS)


async def rate_afresh(gate: Gate, server: Server, at_most: float = math.inf) -> None:
    """The old ratings stand, and stay marked as stale, until one short write replaces them all.

    That write is refused if a match has ended or a chat has changed meanwhile. The work then goes
    on from where it was, or starts over if the matches already rated are no longer the first.
    With more matches than `at_most`, nothing is done.
    """
    database, modes = gate.database, gate.modes
    public = aggregates.shown_throughout(servers.public_chats(server))
    done: list[int] = []
    so_far: ratings.ByPreset = {}
    while (version := await database.read(ratings.stale_version, server)) is not None:
        table_ids = await database.read(aggregates.rated_tables, public)
        if len(table_ids) > at_most:
            return
        if table_ids[: len(done)] != done:
            done, so_far = [], {}
        for start in range(len(done), len(table_ids), BATCH):
            await database.read(rating.rate_on, modes, so_far, table_ids[start : start + BATCH])
        done = table_ids
        await database.write(ratings.replace_all, server, version, so_far)
