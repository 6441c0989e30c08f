"""Whether a fallible player's lessons and hints say why, over every preset.

uv run python -m benchmarks.reasons
"""

import random
from collections import Counter, defaultdict
from itertools import cycle

import typer

from bot.computer import hints, review
from bot.computer.faults import Fault, explain
from bot.computer.hints import Why
from bot.computer.levels import Level
from bot.computer.players import choose
from bot.computer.reasons import Reason
from bot.game import PRESETS, Deal, Move, Rules, SeatView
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


def of_lesson(view: SeatView, lesson: review.Lesson) -> dict[str, bool]:
    """Swapped, the same finder is asked what is wrong with the better move."""
    swapped = review.reason_against(view, lesson.better, lesson.played)
    return {
        "lessons": True,
        "with a reason": Reason(lesson.why, lesson.evidence).is_given,
        "with a fact of the cards": lesson.why.fault is not Fault.UNEXPLAINED,
        "swapped, with a reason": swapped.is_given,
        "swapped, with a fact of the cards": swapped.fact.fault is not Fault.UNEXPLAINED,
        "cards alone, with a reason": has_fault(view, lesson.played, lesson.better),
        "cards alone, swapped, with a reason": has_fault(view, lesson.better, lesson.played),
    }


def has_fault(view: SeatView, accused: Move, other: Move) -> bool:
    return explain(view, accused, other).fault is not Fault.UNEXPLAINED


def of_hint(view: SeatView, hint: hints.Hint) -> dict[str, bool]:
    plain = hints.explain(view, hint.move, for_match=hint.why is Why.FOR_THE_MATCH)
    return {
        "hints": True,
        "only liked": hint.why in (Why.BEST_ON_AVERAGE, Why.JUDGEMENT),
        "cards alone, only liked": plain.why is Why.JUDGEMENT,
    }


def main(deals: int = 90, seed: int = 0) -> None:
    games = [(preset, players) for preset in PRESETS for players in (4, 3, 2)]
    groups = ["all", *PRESETS, "4 players", "3 players", "2 players"]
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    given: Counter[str] = Counter()
    for number, (preset, players) in zip(range(deals), cycle(games)):
        rules = Rules.of({"preset": preset, "players": players})
        for view, move in review.choices(played(rules, random.Random(f"{seed} {number}")), 0):
            hint = hints.hint(view)
            found = of_hint(view, hint)
            given[f"hint: {hint.why}"] += 1
            if lesson := review.lesson(view, move):
                found |= of_lesson(view, lesson)
                given[f"fact: {lesson.why.fault}"] += 1
                given[f"outcome: {lesson.evidence and lesson.evidence.outcome}"] += 1
            for row, holds in found.items():
                counts[row].update(dict.fromkeys(("all", preset, f"{players} players"), +holds))

    print(f"{deals} deals, seed {seed}".ljust(36), *(f"{name:>10}" for name in groups))
    for row, count in counts.items():
        print(row.ljust(36), *(f"{count[name]:10}" for name in groups))
    for name, times in sorted(given.items()):
        print(f"{times:5} {name}")


if __name__ == "__main__":
    typer.run(main)
