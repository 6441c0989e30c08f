"""Telling a table until when a player's pages stand in for their DM."""

import contextlib
from functools import partial

from adapters.web.hub import Hub
from adapters.web.player import Player
from bot.service.gate import Gate
from bot.store.errors import Unavailable
from bot.tables import presence
from bot.tables.table import Table

STORED_WITHIN = 10
"""Another process knows only what is stored, which is kept within this many seconds of true."""


async def note_presence(gate: Gate, hub: Hub, player: Player, table: Table) -> None:
    """Going by all their tabs there. Coming and going are stored at once, and staying is not."""
    person_id, now = player.person_id, gate.clock.now()
    if player.on_loopback or (seat := table.people.get(person_id)) is None:
        return
    tabs = (page.reader for page in hub.pages_of(player.key) if page.reader.table.id == table.id)
    uses = [tab.used_at for tab in tabs if tab.used_at]
    renewals = gate.renewals.setdefault(table.id, {})
    if uses:
        until = renewals[person_id] = max(uses) + presence.IN_USE_SECONDS
        behind = gate.database.shared and until > seat.elsewhere_until + STORED_WITHIN
        needed = until > now and (behind or not seat.elsewhere)
    else:
        until, renewed = now + presence.RELOAD_SECONDS, renewals.pop(person_id, 0)
        needed = seat.elsewhere and until < max(seat.elsewhere_until, renewed)
    if needed and not table.ending:
        step = partial(presence.set_until, person_id=person_id, until=until)
        with contextlib.suppress(Unavailable):
            await gate.transact(lambda tx: tx.change(table.id, step, visible=False))
