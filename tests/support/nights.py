"""A tournament through the service, with no platform."""

from bot.app import App
from bot.features.tournament import changes, timers
from bot.features.tournament.options import choose
from bot.store import chats
from bot.tables import timers as table_timers
from bot.tables.contest import Actor
from bot.tables.participants import Chat
from tests.support import stock
from tests.support.evenings import played_out
from tests.support.rig import QuickComputers


class Night:
    @classmethod
    async def open(cls, gate, entrants, title="club", **typed):
        """Its organiser does not play."""
        night = cls()
        night.app = App(gate.database, gate.clock, QuickComputers(), gate.pace)
        night.gate = gate = night.app.gate
        night.chat = await gate.database.write(chats.add, Chat(0, "telegram", title))
        boss = await stock.person(gate, f"{title} organiser")
        night.organiser = Actor(boss.id)
        options, rounds = choose({}, {"deals": "1", **typed})
        opened = await gate.transact(
            lambda tx: changes.open_tournament(tx, boss, night.chat, options, rounds, tx.now)
        )
        night.id = opened.id
        night.people = [await night.enter(f"{title} {n}") for n in range(entrants)]
        return night

    async def get(self):
        return await self.gate.get_contest(self.id)

    async def tables(self):
        """Of the last round."""
        return [await self.gate.get(t.table_id) for t in (await self.get()).rounds[-1].tables]

    async def do(self, change, *arguments):
        return await self.gate.transact(lambda tx: change(tx, self.id, *arguments))

    async def enter(self, name):
        person = await stock.person(self.gate, name)
        await self.do(changes.enter, person, self.chat)
        return person

    async def start(self):
        await self.do(changes.start_round, self.organiser, None)

    async def next_timer(self):
        """Let time pass until the tournament's next timer has run, and return which that was."""
        due = timers.next_due(await self.get(), self.gate.pace)
        await self.run_at(self.id, due.at)
        return due.timer

    async def run_at(self, table_id, at):
        clock = self.gate.clock
        clock.advance(max(0, at - clock.now()))
        await self.app.scheduler.run_due(table_id)

    async def play_table(self, table):
        """All the rest of it in one step, with the computer's moves for everyone."""
        while not table.ending:
            if table.on_turn is None:
                await self.run_at(table.id, table_timers.next_due(table, self.gate.pace).at)
            table = await self.gate.change(table.id, played_out)
        return table

    async def play_round(self):
        for table in await self.tables():
            await self.play_table(table)
        await self.next_timer()
