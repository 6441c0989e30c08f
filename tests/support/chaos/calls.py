"""Whoever is on turn has been called.

A busy machine delays calls and a kill holds them up, and neither is a fault. So these are:
a DM that shows a turn in silence, a turn that is still uncalled after a long wait in real time,
and several turns of one person that ran out with no call, or no warning that buzzed.
"""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import takewhile
from weakref import WeakSet

from bot.screens.taps import Tap
from tests.support.chaos.page_users import PageUser
from tests.support.chaos.people import is_panel
from tests.support.friends import BOT_WILL_PASS, table_named
from tests.support.stored import Table

ATTENTION_SECONDS = 8
"""For how long after their own act in the chat an edit is enough."""
PATIENCE = 60
"""Real seconds, of those in which the process was up, for which a call may be on its way."""
TIME_TO_WARN = 8
"""The least that must be left of a turn, when its warning is stored, for a buzz to be owed."""
SILENT_TIMEOUTS = 3


@dataclass
class _Wait:
    """One person's turn."""

    turn: tuple[int, int]
    name: str
    began_at: float
    settled: bool = False
    """Whether they have been called, or the fault has been noted."""
    waited: float = 0
    warned_in_time: bool = False


class Calls:
    def __init__(self, stored, clock, tally, faults):
        self.guests = {}
        self._stored, self._clock, self._tally, self._faults = stored, clock, tally, faults
        self._waits = {}
        self._seen = WeakSet()
        self._buzzed_at, self._pinged_at, self._warned_at = (
            defaultdict(lambda: -math.inf) for _ in range(3)
        )
        self._down_at = -math.inf
        self._silent_timeouts = Counter()

    def see(self, message):
        now, owner = self._clock.now(), message.chat.owner
        if message not in self._seen and message.buzzed:
            for user in message.pinged:
                self._pinged_at[user.name] = now
            if owner:
                self._buzzed_at[owner.name, table_named(message)] = now
            if owner and "⏰" in message.text:
                self._warned_at[owner.name] = now
                self._tally["warnings that buzzed"] += 1
        self._seen.add(message)
        if owner and message.id in message.chat.messages and _asks_for_a_move(message):
            self._see_prompt(message)

    def check(self, contests, seconds, *, up):
        """`seconds` are the real ones since the last check."""
        if not up:
            self._down_at = self._clock.now()
        for table in (each for each in contests if isinstance(each, Table)):
            if not (wait := self._wait_at(table)):
                continue
            wait.waited += seconds * up
            if not self._settle(table, wait) and wait.waited > PATIENCE:
                self._blame(table, wait, "was never called")
            if table.warned and table.deadline:
                wait.warned_in_time |= table.deadline - self._clock.now() >= TIME_TO_WARN

    def _see_prompt(self, panel):
        table = self._stored.contest(table_named(panel))
        turns = {Tap.read(key.data).turn for key in panel.keys if key.data}
        wait = self._wait_at(table)
        if wait and wait.turn in turns and not self._settle(table, wait):
            self._blame(table, wait, "was shown their turn by a DM that did not buzz")

    def _wait_at(self, table):
        wait, seat = self._waits.get(table.id), table.awaited
        if wait and (seat is None or wait.turn != table.turn):
            self._judge_timeout(table, self._waits.pop(table.id))
        if seat and table.id not in self._waits:
            self._waits[table.id] = _Wait(table.turn, seat.name, table.turn_began_at)
        return self._waits.get(table.id)

    def _settle(self, table, wait):
        if not wait.settled and (how := self._how_called(table, wait)):
            wait.settled = True
            self._tally[f"turns {how}"] += 1
        return wait.settled

    def _how_called(self, table, wait):
        guest = self.guests[wait.name]
        if self._buzzed_at[wait.name, table.id] >= wait.began_at:
            return "called by a buzzing DM"
        if self._pinged_at[wait.name] >= wait.began_at:
            return "called in the chat"
        if isinstance(guest, PageUser) and guest.sees_turn(table):
            return "shown on a page in use"
        # Only the bot knows when it heard their act, but only we are sure where they made it.
        just_acted = table.awaited.acted_at >= wait.began_at - ATTENTION_SECONDS
        if just_acted and table.id not in guest.tables_on_page:
            return "just after their own act in the chat"
        return None if guest.within_reach else "of someone out of reach"

    def _judge_timeout(self, table, wait):
        """Of a turn that is over, if it ran out."""
        name, guest = wait.name, self.guests[wait.name]
        ran_out = any(s.name == name and s.timed_out_at > wait.began_at for s in table.seats)
        if not (ran_out and guest.within_reach):
            return
        if max(self._warned_at[name], self._pinged_at[name]) >= wait.began_at:
            self._silent_timeouts[name] = 0
            return
        called = wait.settled or self._buzzed_at[name, table.id] >= wait.began_at
        if (wait.warned_in_time or not called) and not self._was_hindered(guest, wait.began_at):
            self._silent_timeouts[name] += 1
            if self._silent_timeouts[name] == SILENT_TIMEOUTS:
                self._blame(table, wait, f"ran out of time in silence {SILENT_TIMEOUTS} times")

    def _was_hindered(self, guest, since):
        """By a kill, or by a refusal, whose wait may have begun a while before."""
        chat = guest.group if guest.dm_closed else guest.dm
        recent = takewhile(lambda call: call.at >= since - 30, reversed(guest.standin.calls))
        refused = any(call.chat is chat and not 200 <= call.status < 300 for call in recent)
        return refused or self._down_at >= since

    def _blame(self, table, wait, what):
        wait.settled = True
        self._faults.append(f"{table}, turn {wait.turn}: {wait.name} {what}")
        self.guests[wait.name].nudge()


def _asks_for_a_move(message):
    title = message.text.partition("\n")[0]
    asks = "your turn" in title.lower() and not BOT_WILL_PASS.search(message.text)
    return asks and is_panel(message) and table_named(message)
