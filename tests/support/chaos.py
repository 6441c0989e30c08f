"""Matches through the real process while everything goes wrong.

The seed fixes the tables, and the dice of the people and the faults. The cards still come from
the operating system, and the timing from the machine.
"""

import asyncio
import math
import re
from collections import Counter
from random import Random

from bot.game.presets import PRESETS, SET_BY_PRESETS
from bot.game.rules import CHOICES, spell
from bot.tables.options import Options
from tests.support.audit import Audit
from tests.support.clocks import FastClock
from tests.support.friends import Friend
from tests.support.process import BotProcess, eventually, insist
from tests.support.reading import CARD, has_key, is_ending, key, plays_on
from tests.support.standins.discord import DiscordStandIn
from tests.support.standins.telegram import TelegramStandIn

STUCK_AFTER = 600
"""Real seconds."""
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


def faults_of(bot, tally):
    """What its log and the stand-ins hold against a process."""
    log = bot.log
    faults = [line for line in log.splitlines() if " ERROR " in line]
    tokens = [value for name, value in bot.settings.items() if name.endswith("TOKEN")]
    if CARD.search(log) or re.search(r"\b[2-9TJQKA][DCHS]\b", log) or any(t in log for t in tokens):
        faults.append("the log holds a card or a token")
    for violation in (v for standin in bot.standins for v in standin.violations):
        # A killed process forgets what it has spent, so the next may be told to slow down.
        if re.search("flood|rate limit|too many requests", violation, re.IGNORECASE):
            tally["429s earned"] += 1
        else:
            faults.append(violation)
    return faults


def _rules_for(number, random):
    """As typed. The presets take turns on each platform, and half of the hosts amend theirs."""
    preset = list(PRESETS)[(number + number // len(PRESETS)) % len(PRESETS)]
    players = random.choice("443")
    free = sorted(SET_BY_PRESETS - ({"scoring"} if players == "3" else set()))
    amended = random.sample(free, random.choice([0, 0, 3, len(free)]))
    changes = {option: spell(random.choice(CHOICES[option])) for option in amended}
    return {"preset": preset, "players": players, **changes}


class Chaos:
    def __init__(
        self, folder, seed, *, speed=20, seconds_between_kills=15, kills=math.inf, longest=None
    ):
        self.tally = Counter()
        self._seed = seed
        self._between_kills = seconds_between_kills
        self._kills = kills
        self._longest = longest
        self._folder = folder
        self._clock = FastClock(speed)
        self._standins = [DiscordStandIn(self._clock), TelegramStandIn(self._clock)]

    async def run(self, matches, at_once):
        """Returns every fault found."""
        for standin in self._standins:
            await standin.start()
        self._bot = BotProcess(self._folder, self._clock, self._standins)
        await self._bot.start()
        self._audit = Audit(self._folder / "bot.db")
        for standin in self._standins:
            standin.watchers.append(self._audit.see)
        trouble = [asyncio.create_task(each) for each in (self._kill(), self._spoil())]
        numbers = iter(range(matches))

        async def one_after_another():
            for number in numbers:
                try:
                    async with asyncio.timeout(STUCK_AFTER):
                        await self._match(number)
                except TimeoutError:
                    self._audit.faults.append(f"match {number} is stuck")

        try:
            await asyncio.gather(*(one_after_another() for _ in range(at_once)))
        finally:
            for task in trouble:
                task.cancel()
            await asyncio.gather(*trouble, return_exceptions=True)
            await self._bot.kill()
            self._audit.close()
            for standin in self._standins:
                await standin.stop()
        return self._faults()

    def _faults(self):
        self.tally["automatic passes announced"] = self._audit.announced_passes
        self.tally["messages read"] = self._audit.messages
        return self._audit.faults + faults_of(self._bot, self.tally)

    async def _kill(self):
        random = Random(f"{self._seed} kills")
        while self.tally["kills"] < self._kills:
            await asyncio.sleep(random.uniform(0.2, 1.8) * self._between_kills)
            await self._bot.kill()
            self.tally["kills"] += 1
            await self._bot.start()

    async def _spoil(self):
        random = Random(f"{self._seed} faults")
        while True:
            await self._clock.sleep(random.uniform(2, 20))
            fault = random.choice(["throttle", "error", "lose_reply"])
            random.choice(self._standins).inject(fault, seconds=random.choice([2, 5, 30]))
            self.tally["injected errors"] += 1

    async def _match(self, number):
        random = Random(f"{self._seed} match {number}")
        standin = self._standins[number % 2]
        options = _rules_for(number, random) | {
            "cap": "30",
            "deals": spell(self._longest and random.randint(1, self._longest)),
            "clock": "30",
        }
        friends = [
            Unreliable(
                standin,
                f"P{number}{letter}",
                random.random(),
                self.tally,
                deserts_after=random.randrange(10)
                if letter == "b" and random.random() < 0.3
                else None,
            )
            for letter in "abcd"[: random.randint(2, int(options["players"]))]
        ]
        group = standin.add_group(f"group {number}")
        self._audit.follow(
            standin, group, [friend.dm for friend in friends], Options().amended(options)
        )
        for friend in friends:
            if random.random() < 0.25:
                await self._turn_off_automatic_passes(friend)
        await self._seat(standin, group, friends, options)
        endings = await asyncio.gather(*(friend.play_out() for friend in friends))
        endings.append(await eventually(lambda: friends[0].newest(is_ending, group), STUCK_AFTER))
        self.tally.update(self._audit.finished(group, endings))
        self.tally.update(
            ["matches", f"matches, {options['preset']}", f"matches of {options['players']}"]
        )

    async def _turn_off_automatic_passes(self, friend):
        async def next_step():
            if settings := friend.newest(lambda message: has_key(message, PASSES_FOR_ME)):
                await friend.standin.press(friend.user, settings, key(settings, PASSES_FOR_ME))
            else:
                await friend.standin.command(friend.user, friend.dm, "settings")

        await insist(next_step, lambda: friend.newest(lambda message: has_key(message, ASKS_ME)))
        self.tally["people who pass by hand"] += 1

    async def _seat(self, standin, group, friends, options):
        host = friends[0]

        def lobby():
            return host.newest(lambda message: has_key(message, "Deal"), group)

        async def tap(friend, label):
            if message := lobby():
                await standin.press(friend.user, message, key(message, label))

        await insist(lambda: standin.command(host.user, host.dm, "help"), lambda: host.dm.messages)
        await insist(lambda: standin.command(host.user, group, "new", **options), lobby)
        for friend in friends[1:]:
            await insist(
                lambda friend=friend: tap(friend, "Join"),
                lambda friend=friend: friend.newest(lambda m: "You have a seat" in m.text),
            )
        await insist(
            lambda: tap(host, "Deal"),
            lambda: (
                host.newest(lambda m: "Deal 1" in m.text or is_ending(m))
                or host.newest(lambda m: has_key(m, "My hand"), group)
            ),
        )
