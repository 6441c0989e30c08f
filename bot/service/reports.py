"""The few facts that delivery reports back, and what each does to the stored state."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import Any

from bot.service import profiles
from bot.service.gate import Gate, Transaction
from bot.store import messages, people
from bot.store.messages import StoredMessage
from bot.tables import panels
from bot.tables.participants import Chat, Person
from bot.tables.problems import BrokenTable, NewerTable, Refused
from bot.tables.table import Table, Turn


class Reports:
    """The routine ones are only noted, and `flush` writes them together.

    A crash before that costs a repeated message or a later start of a clock, and never a move.
    """

    def __init__(self, gate: Gate) -> None:
        self.on_prompt: Callable[[Table], None] = lambda _: None
        self._gate = gate
        self._sent: dict[tuple[str, int, str, int], StoredMessage] = {}
        self._caught_up: dict[tuple[str, int], tuple[int, bool]] = {}

    def prompted(self, table: Table) -> None:
        """The player on turn has been shown it, so their clock starts."""
        times, newest = self._gate.prompt_times, self._gate.cached_table(table.id) or table
        # A slow call may return after its turn is over, and must not displace the next one's time.
        noted = table.id in times and times[table.id][0] >= table.turn
        if not (noted or _is_settled(newest, table.turn)):
            times[table.id] = table.turn, self._gate.clock.now()
            self.on_prompt(table)

    def sent(self, platform: str, table_id: int, message: StoredMessage) -> None:
        self._sent[platform, table_id, message.kind, message.recipient_id] = message

    def caught_up(self, platform: str, table_id: int, version: int, *, ended: bool) -> None:
        """All of a table's messages on a platform now show this version."""
        self._caught_up[platform, table_id] = version, ended

    async def messages_of(self, platform: str, table_id: int) -> list[StoredMessage]:
        """Where a table's messages stand. Of two for one recipient, the later is right."""
        unwritten = [m for key, m in self._sent.items() if key[:2] == (platform, table_id)]
        return await self._gate.database.read(messages.of_table, platform, table_id) + unwritten

    async def flush(self, prompt_age: float = 0) -> None:
        """Write all that is noted, except younger prompts. Raises `Unavailable`, losing nothing."""
        gate = self._gate
        until = gate.clock.now() - prompt_age
        times = {key: time for key, time in gate.prompt_times.items() if time[1] <= until}
        sent, caught_up = dict(self._sent), dict(self._caught_up)

        def write(tx: Transaction) -> None:
            for table_id, (turn, _) in sorted(times.items()):
                cached = gate.cached_table(table_id)
                if cached is None or not _is_settled(cached, turn):
                    # The gate applies a prompt's time ahead of any step, even an empty one.
                    with contextlib.suppress(Refused, BrokenTable, NewerTable):
                        tx.change(table_id, lambda table, _: table, visible=False)
            if sent:
                messages.save(tx.connection, [(key[0], key[1], m) for key, m in sent.items()])
            for (platform, table_id), (version, ended) in caught_up.items():
                messages.mark_caught_up(tx.connection, platform, table_id, version)
                if ended:
                    messages.drop(tx.connection, platform, table_id)

        if times or sent or caught_up:
            await gate.transact(write)
        _discard(gate.prompt_times, times)
        _discard(self._sent, sent)
        _discard(self._caught_up, caught_up)

    async def dm_opened(self, person: Person, dm_id: str) -> None:
        await self._gate.transact(lambda tx: profiles.update_person(tx, person, dm_id=dm_id))

    async def dm_closed(self, platform: str, user_id: str) -> None:
        def write(tx: Transaction) -> None:
            if person := people.find(tx.connection, platform, user_id):
                profiles.update_person(tx, person, dm_closed=True)

        await self._gate.transact(write)

    async def dm_suspended(self, table_id: int, person: Person) -> None:
        await self._gate.change(table_id, partial(panels.suspend_dm, person_id=person.id))

    async def board_lost(self, contest_id: int, chat: Chat) -> None:
        await self._gate.transact(lambda tx: profiles.note_refusal(tx, contest_id, chat.id))

    async def chat_moved(self, platform: str, channel_id: str, new_id: str) -> None:
        await self._gate.transact(lambda t: profiles.move_channel(t, platform, channel_id, new_id))

    async def chat_gone(self, platform: str, channel_id: str) -> None:
        await self._gate.transact(lambda tx: profiles.close_channel(tx, platform, channel_id))


def _is_settled(table: Table, turn: Turn) -> bool:
    """Whether this turn is over, or already has its prompt's time."""
    return table.turn > turn or (table.turn == turn and table.clock.prompted_at is not None)


def _discard(notes: dict[Any, Any], written: dict[Any, Any]) -> None:
    """A note that changed while the old one was being written stays."""
    for key, _ in notes.items() & written.items():
        del notes[key]
