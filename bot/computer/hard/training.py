"""Fit the computer's evaluator by self-play, with TD(λ) on the position after each move.

Then fit `normal` to it.

python -m bot.computer.hard.training
"""

import time
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer

from bot.computer import planner
from bot.computer.hard import features, imitation
from bot.computer.hard.adam import Adam
from bot.computer.hard.batch import Batch, BatchMoves, greedy, has_choice
from bot.computer.hard.catalogue import Array
from bot.computer.hard.evaluator import WEIGHTS, Evaluator
from bot.computer.hard.penalties import value_scale
from bot.game import PRESETS, Rules
from bot.game.presets import SET_BY_PRESETS
from bot.game.rules import CHOICES

WIDTHS = (160, 32)
DEALS = 768
"""In each batch. A round plays a batch under each of `schedule`'s rules, then learns from them."""
IMITATED_DEALS = 50
"""In each batch that `normal` learns from."""
MINIBATCH = 1024
LAMBDA = 0.6
SIMPLE_SHARES = (0, 0.3, 0.7, 0.7)
"""Each table has one of these: the share of its seats that play low without a plan, as many do."""
EXPLORATION = 0.05
"""The scale of the noise on each move's value, in units of `value_scale`."""

_PLAY_OPTIONS = ("scoring", "must_beat", "last_card_rule", "pass_locks", "multipliers", "twos")


class Examples(NamedTuple):
    """A row for each move that the evaluator chose."""

    situations: Array
    outcomes: Array
    targets: Array


def schedule(random: np.random.Generator) -> list[Rules]:
    """The two most played games, any two presets with four and with three, and house rules."""

    def any_of(values: Sequence[object]) -> object:
        return values[random.integers(len(values))]

    def preset(players: int) -> dict[str, object]:
        return {"preset": any_of([*PRESETS]), "players": players}

    # A new ranking takes as long to catalogue as a batch does to play, so most rounds keep one.
    options = (
        SET_BY_PRESETS if random.random() < 0.1 else SET_BY_PRESETS.intersection(_PLAY_OPTIONS)
    )
    house = {option: any_of(CHOICES[option]) for option in sorted(options)}
    games = [{}, {}, {"preset": "hong_kong"}, preset(4), preset(3), preset(4) | house]
    return [Rules.of(game) for game in games]


def tables(rules: Rules, size: int, random: np.random.Generator) -> Batch:
    """Fresh deals, each with at least one seat for the evaluator."""
    batch = Batch.shuffled(rules, size, random)
    batch.simple = random.random(batch.hands.shape) < random.choice(SIMPLE_SHARES, size)
    batch.simple[random.integers(rules.players, size=size), np.arange(size)] = False
    return batch


def self_play(evaluator: Evaluator, rules: Rules, random: np.random.Generator) -> Examples:
    batch = tables(rules, DEALS, random)
    turns, situations, outcomes = [], [], []
    while batch.live.any():
        moves = batch.legal_moves()
        scores = greedy(batch, moves)
        weighed = has_choice(batch, moves) & ~batch.simple[batch.turn, moves.deal]
        choices = moves.where(weighed)
        if not weighed.any():
            batch.move(batch.best(moves, scores))
            continue
        situation, outcome, which = features.of_moves(batch, choices)
        values = evaluator.layers(situation, outcome, which)[-1]
        scores[weighed] = values + random.gumbel(0, EXPLORATION, len(values))
        plays = batch.best(moves, scores)
        chosen = np.flatnonzero(choices.play == plays[choices.deal])
        best = np.maximum.reduceat(values, np.flatnonzero(np.diff(which, prepend=-1)))
        turns.append((batch.turn, choices.deal[chosen], values[chosen], best))
        situations.append(situation.T)
        outcomes.append(outcome.T[chosen])
        batch.move(plays)

    returns = batch.nets() / value_scale(rules)
    targets = []
    for seat, deals, taken, best in reversed(turns):
        targets.append(returns[seat, deals])
        # Measuring from the move taken keeps the cost of exploring out of earlier targets.
        returns[seat, deals] = best + LAMBDA * (targets[-1] - taken)
    return Examples(*map(np.concatenate, (situations, outcomes, targets[::-1])))


def gradients(evaluator: Evaluator, examples: Examples) -> list[Array]:
    """Of the mean squared error, in the order of the evaluator's fields."""
    situations, outcomes = (rows.astype(np.float32).T for rows in examples[:2])
    size = len(examples.targets)
    first, second, output = evaluator.layers(situations, outcomes, np.arange(size))
    error = ((output - examples.targets) / size).astype(np.float32)
    at_second = np.outer(error, evaluator.last) * (second > 0)
    at_first = at_second @ evaluator.second.T * (first > 0)
    return [
        *(situations @ at_first, outcomes @ at_first, at_first.sum(axis=0)),
        *(first.T @ at_second, at_second.sum(axis=0)),
        *(error @ second, error.sum(keepdims=True)),
    ]


def untrained(random: np.random.Generator) -> Evaluator:
    batch = Batch.shuffled(Rules(), 1, random)
    situation, outcome, _ = map(len, features.of_moves(batch, batch.legal_moves()))
    wide, narrow = WIDTHS
    shapes: list[int | tuple[int, int]]
    shapes = [(situation, wide), (outcome, wide), wide, (wide, narrow), narrow, narrow, 1]
    return Evaluator(*(random.normal(0, 0.08, shape).astype(np.float32) for shape in shapes))


def strength(evaluator: Evaluator, rules: Rules, deals: int = 2000) -> float:
    """The evaluator's net a deal against greedy players, with no search."""
    batch = Batch.shuffled(rules, deals, np.random.default_rng(0))
    seats = np.arange(deals) % rules.players
    batch.simple = seats != np.arange(rules.players)[:, None]

    def policy(batch: Batch, moves: BatchMoves) -> Array:
        scores = greedy(batch, moves)
        own = seats[moves.deal] == batch.turn
        scores[own] = evaluator.values(batch, moves.where(own))
        return scores

    batch.play_out(policy)
    return float(batch.nets()[seats, np.arange(deals)].mean())


def train_evaluator(rounds: int, rate: float, seed: int, start: Path | None, out: Path) -> None:
    random = np.random.default_rng(seed)
    evaluator = Evaluator.load(start) if start else untrained(random)
    adam = Adam([getattr(evaluator, field.name) for field in fields(evaluator)])
    evaluator.save(out)
    for done in range(1, rounds + 1):
        played = [self_play(evaluator, rules, random) for rules in schedule(random)]
        examples = [
            np.ascontiguousarray(np.concatenate(part)) for part in zip(*played, strict=True)
        ]
        order = random.permutation(len(examples[0]))
        for rows in np.array_split(order, len(order) // MINIBATCH):
            grads = gradients(evaluator, Examples(*(part[rows] for part in examples)))
            adam.step(grads, rate * (1.02 - done / rounds))
        if done % 50 == 0 or done == rounds:
            evaluator.save(out)
            games = (Rules(), Rules.of({"preset": "hong_kong"}))
            nets = " and ".join(f"{strength(evaluator, rules, 8000):+.2f}" for rules in games)
            print(f"round {done}: {nets} a deal, {time.process_time():.0f} s", flush=True)


def train_planner(evaluator: Evaluator, rounds: int, seed: int, out: Path) -> None:
    random = np.random.default_rng(seed)
    games = [rules for _ in range(rounds) for rules in schedule(random)]
    batches = (tables(rules, IMITATED_DEALS, random) for rules in games)
    choices = [choice for batch in batches for choice in imitation.choices_in(batch, evaluator)]
    imitation.fit(choices, random, out)
    print(f"normal: {len(choices):,} choices, {time.process_time():.0f} s", flush=True)


def train(
    rounds: int = 600,
    rate: float = 0.002,
    seed: int = 1,
    start: Path | None = None,
    out: Path = WEIGHTS,
    normal_rounds: int = 16,
) -> None:
    """Train `hard` from nothing, or from the weights in START, into OUT. Then `normal` from it.

    With another OUT, `normal`'s weights go beside it.
    """
    train_evaluator(rounds, rate, seed, start, out)
    beside = planner.WEIGHTS if out == WEIGHTS else out.with_suffix(".json")
    train_planner(Evaluator.load(out), normal_rounds, seed, beside)


if __name__ == "__main__":
    typer.run(train)
