"""Past matches: who may see them, their replays and their records.

Cards come only from the rows of finished deals, never from a table's live state.
"""

import hmac
import json
from dataclasses import dataclass

from sqlalchemy import Connection

from bot.club.pages import Page
from bot.game import PublicView, Score, to_record
from bot.game.cards import Hand
from bot.service import snapshot
from bot.store import aggregates, scores
from bot.store.aggregates import Scope, Summary
from bot.tables.passing import was_forced
from bot.tables.problems import Problem, Refused
from bot.tables.table import Table
from bot.tables.views import Player

MATCHES_ON_A_PAGE = 5


@dataclass(frozen=True, slots=True)
class Listing:
    page: Page
    matches: tuple[Summary, ...]
    """The newest first."""


def listing(connection: Connection, scope: Scope, page_number: int) -> Listing:
    table_ids = aggregates.scored_tables(connection, scope)
    page = Page.nearest(page_number, MATCHES_ON_A_PAGE, len(table_ids))
    found = aggregates.summaries(connection, page.of(table_ids))
    return Listing(page, tuple(found[table_id] for table_id in page.of(table_ids)))


def ticket(table: Table, person_id: int) -> str:
    """Proof that someone asked for a match in a chat that showed it, to use in their DM.

    It is signed with the table's code, so a practice table, which has none, gives none.
    """
    return table.signature(f"history {table.id} {person_id}") if table.code else ""


def may_see(
    connection: Connection, table: Table, person_id: int, chat_id: int | None, offered: str
) -> bool:
    """A group sees what it showed. In a DM, it takes a seat in the match or a ticket."""
    if chat_id is not None:
        return aggregates.includes(connection, aggregates.shown_in(chat_id), table.id)
    if offered and hmac.compare_digest(offered, ticket(table, person_id)):
        return True
    return aggregates.includes(connection, aggregates.played_by(person_id), table.id)


@dataclass(frozen=True, slots=True)
class PastMatch:
    summary: Summary
    scores: tuple[Score, ...]


def past_match(connection: Connection, table: Table) -> PastMatch:
    """Raises `Refused` unless a deal is over."""
    summary = aggregates.summaries(connection, [table.id]).get(table.id)
    if summary is None:
        raise Refused(Problem.OLD_BUTTON)
    return PastMatch(summary, scores.of_table(connection, table.id, summary.deals))


@dataclass(frozen=True, slots=True)
class Frame:
    """One moment of a finished deal, with every hand face up."""

    table_id: int
    number: int
    deals: int
    """How many of the match's deals can be replayed."""
    step: int
    steps: int
    players: tuple[Player, ...]
    deal: PublicView
    hands: tuple[Hand, ...]


def frame(connection: Connection, table: Table, number: int, step: int) -> Frame:
    """Deal `number` after so many steps, or at its end. Raises `Refused` unless it is over."""
    stored = scores.record(connection, table.id, number)
    if stored is None:
        raise Refused(Problem.OLD_BUTTON)
    whole = snapshot.finished_deal(table, stored)
    moves = len(whole.public.moves)
    # A step is a move that someone chose, together with the forced passes after it.
    stops = [at for at in range(moves) if not was_forced(whole.public, at)] + [moves]
    step = min(step, len(stops) - 1)
    then = whole.rewound(stops[step])
    return Frame(
        table_id=table.id,
        number=number,
        deals=max(number, table.deals_over),
        step=step,
        steps=len(stops) - 1,
        players=tuple(map(Player.holding, scores.holders(connection, table.id, number))),
        deal=then.public,
        hands=then.hands,
    )


def record(connection: Connection, table: Table) -> str:
    """The finished deals as a match record in JSON. Raises `Refused` if there are none.

    `players` gives each deal's names by seat, with `null` for computers and the forgotten.
    """
    rules = table.options.rules
    deals = [snapshot.finished_deal(table, each) for each in scores.records(connection, table.id)]
    if not deals:
        raise Refused(Problem.OLD_BUTTON)
    players = [
        [Player.holding(holder).name for holder in scores.holders(connection, table.id, number)]
        for number in range(1, len(deals) + 1)
    ]
    return json.dumps(to_record(rules, deals) | {"players": players}, ensure_ascii=False) + "\n"
