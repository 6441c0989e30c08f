"""The people of a chaos run who play in the chat."""

import asyncio

from tests.support.friends import Friend, is_daily
from tests.support.process import insist
from tests.support.reading import has_key, key, plays_on

PASS_ALL = "Pass until next lead"
PASSES_FOR_ME, ASKS_ME = "Cannot beat: pass for me", "Cannot beat: ask me"


class Unreliable(Friend):
    """Passes on a whim, taps twice, taps old buttons, wanders off, and may never come back."""

    def __init__(self, standin, name, seed, tally, *, deserts_after=None):
        super().__init__(standin, name, seed=seed)
        self._tally = tally
        self._deserts_after = deserts_after
        self._old = []
        self.patient = self.random.random() < 0.7

    def moves(self, panel):
        gone = self._deserts_after is not None and self.taps >= self._deserts_after
        return [] if gone else super().moves(panel)

    async def make(self, panel, move):
        passes = [k for k in panel.keys if k.label in ("Pass", PASS_ALL)]
        if passes and self.random.random() < 0.25:
            move = self.random.choice(passes)
        luck = self.random.random()
        if luck < 0.02:
            self._tally["absences"] += 1
            await self.standin.clock.sleep(self.random.uniform(20, 150))
        elif luck < 0.10 and self._old:
            self._tally["stale taps"] += 1
            await super().make(*self.random.choice(self._old))
        taps = 2 if 0.10 <= luck < 0.18 else 1
        self._tally["double taps"] += taps - 1
        self._old += [(panel, other) for other in (*plays_on(panel)[:2], *passes)]
        await asyncio.gather(*(Friend.make(self, panel, move) for _ in range(taps)))
        if 0.18 <= luck < 0.24:
            self._tally["repeated updates"] += 1
            await self.standin.repeat_last()
        if move.label == PASS_ALL:
            self._tally["passes until the lead"] += 1
            await self._think_again()

    async def _think_again(self):
        await self.standin.clock.sleep(self.random.uniform(0, 5))
        panel = self.panel()
        if panel and has_key(panel, "Stop passing") and self.random.random() < 0.3:
            self._tally["passes until the lead, undone"] += 1
            await super().make(panel, key(panel, "Stop passing"))


def is_panel(message):
    return "Cards left · " in message.text


class Guest(Unreliable):
    """Plays whatever their group has on, or else their daily deal, until told to stop."""

    def __init__(self, standin, group, name, seed, tally, **habits):
        super().__init__(standin, name, seed, tally, **habits)
        self.name, self.group = name, group
        self.at_daily = self.dm_closed = False
        self.within_reach = True
        """Whether the bot has any way left to call them."""
        self.tables_on_page = set()
        """Those at which they have moved on the page, and so never in the chat."""
        self._playing = None

    def start(self, tasks):
        self._playing = tasks.create_task(self.play_out())

    def stop(self):
        if self._playing:
            self._playing.cancel()

    def nudge(self):
        """A friend tells them of a turn that the bot did not, so that the evening goes on."""

    async def send(self, command, text="", chat=None, *, until, **options):
        await insist(
            lambda: self.standin.command(self.user, chat or self.dm, command, text, **options),
            until,
        )

    async def press(self, label, chat=None, *, until):
        async def once():
            if message := self.newest(lambda message: has_key(message, label), chat):
                await self.standin.press(self.user, message, key(message, label))

        await insist(once, until)

    async def confirm(self, command, label, *, until):
        """Send a command, and tap a button on its answer."""
        await self.send(command, until=lambda: self.newest(lambda m: has_key(m, label)))
        await self.press(label, until=until)

    async def turn_off_automatic_passes(self):
        await self.confirm(
            "settings", PASSES_FOR_ME, until=lambda: self.newest(lambda m: has_key(m, ASKS_ME))
        )
        self._tally["people who pass by hand"] += 1

    def _watch(self, message):
        if message.chat is self.dm or message.only_for is self.user or self._is_call(message):
            self._news.set()

    def _is_call(self, message):
        return f"@{self.name}" in message.text and has_key(message, "My hand")

    def _is_mine(self, message):
        if is_panel(message):
            private = message.only_for or message.chat.owner
            return private and is_daily(message) == self.at_daily
        return not self.at_daily and (self._is_call(message) or has_key(message, "Come back"))

    def panel(self):
        """Whichever of their panels and calls is the latest."""
        found = (self.newest(self._is_mine, chat) for chat in (self.dm, self.group))
        return max(filter(None, found), key=lambda message: message.at, default=None)

    def ending(self):
        return None

    def moves(self, panel):
        if is_panel(panel):
            return super().moves(panel)
        return [key(panel, "My hand" if self._is_call(panel) else "Come back")]

    async def make(self, panel, move):
        await (Unreliable if is_panel(panel) else Friend).make(self, panel, move)
