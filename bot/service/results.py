"""A finished deal, read back from its own rows."""

from sqlalchemy import Connection

from bot.service import snapshot
from bot.store import scores
from bot.tables.table import Table
from bot.tables.views import Player, ResultView


def result_view(connection: Connection, table: Table, number: int) -> ResultView:
    """Raises `LookupError` unless that deal is over, and `BrokenDeal`."""
    record = scores.record(connection, table.id, number)
    if record is None or table.match is None:
        raise LookupError(f"table {table.id} has no finished deal {number}")
    deal = snapshot.finished_deal(table, record)
    return ResultView(
        number=number,
        options=table.options,
        players=tuple(map(Player.holding, scores.holders(connection, table.id, number))),
        deal=deal.public,
        left=deal.hands,
        scores=table.match.scores[:number],
    )
