"""A host with no chat, who runs one table after another under one invitation."""

from dataclasses import replace

from bot.features.friends import queries
from bot.service import dealing, opening
from bot.service.gate import Transaction
from bot.tables.mode import Mode
from bot.tables.participants import Person
from bot.tables.table import Line, Table


def reopen(tx: Transaction, host: Person, sitting_id: int) -> Table:
    """Seat the host at the sitting's open table, which may be a new one. It waits for nobody."""
    before = table = tx.load(queries.newest_in(tx.connection, sitting_id) or sitting_id)
    if table.ending:
        # It is also the last match's rematch, so that a guest's button for that leads here.
        played = table.id if table.started else queries.rematched(tx.connection, table.id)
        if played:
            before, fresh = opening.successor(tx, tx.load(played))
        else:
            before = fresh = opening.add_table(tx, table.options, Mode(), sitting_id=sitting_id)
        table = replace(fresh, line=Line(), host_id=None, sitting_id=sitting_id)
    if host.id in table.members or (table.started and host.id in table.waiting):
        return table
    table = table.with_line(expected=(), reserved=())
    return tx.save(before, dealing.join(table, tx.now, host, None))
