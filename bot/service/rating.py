"""What a match does to its players' ratings."""

from collections.abc import Sequence

from openskill.models import BradleyTerryFull
from sqlalchemy import Connection

from bot.store import ratings, showings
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
    """Rate a table that has just ended, if it qualifies, in each chat that showed all its deals."""
    if not (table.rated and table.match):
        return
    numbers = range(len(table.seats))
    if table.ending is Ending.FINISHED:
        nets, counted = table.match.totals.net, [n for n in numbers if not table.seats[n].kicked]
    else:
        nets, counted = tuple(-(n in table.forfeits) for n in numbers), list(table.forfeits)
    # A leaver still holds their seat. Someone forgotten is ranked as a newcomer, and not stored.
    holders = {n: seat.person.id for n, seat in enumerate(table.seats) if seat.person}
    changing = {holders[n]: n for n in counted if n in holders}
    if not changing:
        return
    preset = table.options.preset
    for chat_id in showings.throughout(connection, table.id):
        stored = ratings.in_chat(connection, chat_id, preset, holders.values())
        stored |= ratings.in_chat(connection, chat_id, preset, changing, lock=True)
        before = [stored.get(holders.get(n, 0), Rating()) for n in numbers]
        after = rated(before, nets)
        for n in numbers:
            if table.seats[n].kicker and after[n].mu > before[n].mu:
                after[n] = before[n]._replace(matches=after[n].matches)
        ratings.save(connection, chat_id, preset, {who: after[n] for who, n in changing.items()})
