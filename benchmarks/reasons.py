"""How many of a fallible player's lessons get a specific reason, over every preset.

uv run python -m benchmarks.reasons
"""

import random
import time
from collections import Counter
from itertools import cycle

import typer

from bot.computer import review
from bot.computer.faults import Fault, explain
from bot.computer.levels import Level
from bot.computer.players import choose
from bot.game import PRESETS, Deal, Rules
from tests.support.strategies import shuffled

CARELESS_SHARE = 0.2
"""Of seat 0's turns, on which it makes any legal move. Otherwise it plays as `easy` does."""


def played(rules: Rules, chance: random.Random) -> Deal:
    deal = Deal.begin(rules, shuffled(rules, chance))
    while deal.public.winner is None:
        view = deal.on_turn()
        careless = view.seat == 0 and chance.random() < CARELESS_SHARE
        level = Level.NORMAL if view.seat else Level.EASY
        deal = deal.play(chance.choice(view.legal()) if careless else choose(level, view))
    return deal


def main(deals: int = 200, seed: int = 0) -> None:
    games = [(preset, players) for preset in PRESETS for players in (4, 3)]
    found: list[tuple[str, int, review.Lesson]] = []
    choices = backwards = 0
    seconds = 0.0
    for number, (preset, players) in zip(range(deals), cycle(games)):
        rules = Rules.of({"preset": preset, "players": players})
        for choice in review.choices(played(rules, random.Random(f"{seed} {number}")), 0):
            choices, began_at = choices + 1, time.process_time()
            lesson = review.lesson(*choice)
            seconds += time.process_time() - began_at
            if lesson:
                found.append((preset, players, lesson))
                swapped = explain(choice.view, lesson.better, lesson.played)
                backwards += swapped.fault is not Fault.UNEXPLAINED

    print(f"{deals} deals, {choices} choices, {seconds / deals:.2f} s of CPU a review")
    report("All", [lesson for *_, lesson in found])
    for name in PRESETS:
        report(name, [lesson for preset, _, lesson in found if preset == name])
    for count in (4, 3):
        report(f"{count} players", [lesson for _, players, lesson in found if players == count])
    for severity in review.Severity:
        report(severity, [lesson for *_, lesson in found if lesson.severity is severity])
    print(f"With the two moves swapped, {backwards} would also get a reason")
    for fault, times in Counter(lesson.why.fault for *_, lesson in found).most_common():
        print(f"{times:5} {fault}")


def report(name: str, lessons: list[review.Lesson]) -> None:
    specific = sum(lesson.why.fault is not Fault.UNEXPLAINED for lesson in lessons)
    print(f"{name}: {specific} of {len(lessons)} specific ({specific / (len(lessons) or 1):.0%})")


if __name__ == "__main__":
    typer.run(main)
