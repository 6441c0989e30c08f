"""While someone is using a page, it stands in for their DM."""

import contextlib
from functools import partial

from adapters.web.player import Player
from bot.chat.core import Core
from bot.store.errors import Unavailable
from bot.tables import presence
from bot.tables.table import Table

STORED_WITHIN = 10
"""Another process knows only what is stored, which is kept within this many seconds of true."""


class Attendance:
    def __init__(self, core: Core) -> None:
        self._gate, self._reports = core.gate, core.reports
        self._uses: dict[int, dict[Player, float]] = {}
        """By person, when each of their visible pages was last used."""

    async def used(self, player: Player, at: float | None) -> None:
        """`None` for a page that is hidden or closed."""
        tabs = self._uses.pop(player.id, {})
        tabs.pop(player, None)
        if tabs := tabs | ({player: at} if at else {}):
            self._uses[player.id] = tabs
        await self.store(player, player.table)
        if at:
            await player.came_by()

    def in_view(self, person_id: int) -> bool:
        return person_id in self._uses

    async def store(self, player: Player, table: Table) -> None:
        """Going by all their tabs there. Coming and going are stored at once, but not staying."""
        gate, now = self._gate, self._gate.clock.now()
        if (seat := table.people.get(player.id)) is None or not player.has_dm:
            return
        uses = [at for tab, at in self._uses.get(player.id, {}).items() if tab.table.id == table.id]
        renewals = gate.renewals.setdefault(table.id, {})
        if uses:
            until = renewals[player.id] = max(uses) + presence.IN_USE_SECONDS
            behind = gate.database.shared and until > seat.elsewhere_until + STORED_WITHIN
            needed = until > now and (behind or not seat.elsewhere)
        else:
            until, renewed = now + presence.RELOAD_SECONDS, renewals.pop(player.id, 0)
            needed = seat.elsewhere and until < max(seat.elsewhere_until, renewed)
        if needed and not table.ending:
            step = partial(presence.set_until, person_id=player.id, until=until)
            with contextlib.suppress(Unavailable):
                await gate.transact(lambda tx: tx.change(table.id, step, visible=False))

    def shown(self, player: Player) -> None:
        """Their page is up to date, which starts the clock if the table is waiting for them."""
        table, in_view = player.table, player in self._uses.get(player.id, {})
        called_here = table.awaited and table.awaited.elsewhere and not table.mode.alone
        if in_view and called_here and table.on_turn == table.seat_of(player.id):
            self._reports.prompted(table)
