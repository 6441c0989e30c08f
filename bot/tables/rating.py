"""What a finished match does to its players' ratings."""

from collections.abc import Sequence

from openskill.models import BradleyTerryFull
from sqlalchemy import Connection

from bot.store import attendance, ratings
from bot.store.ratings import Rating
from bot.tables.table import Ending, Table

# This model compares every two seats. Plackett-Luce gives joint winners no more than the third.
_MODEL = BradleyTerryFull()


def rated(before: Sequence[Rating], nets: Sequence[int]) -> list[Rating]:
    """Each seat's rating after a match. Only the order counts, and equal nets share a rank."""
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    ranks = [float(sum(other > net for other in nets)) for net in nets]
    after = _MODEL.rate(teams, ranks)
    return [
        Rating(new.mu, new.sigma, old.matches + 1)
        for old, (new,) in zip(before, after, strict=True)
    ]


def settle(connection: Connection, table: Table) -> None:
    """Rate a table that has just ended, if it qualifies, in each chat that showed its board."""
    if not (table.rated and table.match and table.ending is Ending.FINISHED):
        return
    # A leaver still holds their seat. Someone forgotten is ranked as a newcomer, and not stored.
    holders = {seat.person.id: number for number, seat in enumerate(table.seats) if seat.person}
    if not holders:
        return
    for chat_id in attendance.chats_of(connection, table.id):
        before = [Rating()] * len(table.seats)
        for person_id, rating in ratings.in_chat(connection, chat_id, holders, lock=True).items():
            before[holders[person_id]] = rating
        after = rated(before, table.match.totals.net)
        ratings.save(connection, chat_id, {who: after[seat] for who, seat in holders.items()})
