"""Fit the computer's evaluator by self-play, with TD(λ) on the position after each move.

python -m bot.computer.hard.training
"""

import time
from dataclasses import fields
from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer

from bot.computer.hard import features
from bot.computer.hard.batch import Batch, BatchMoves, greedy, has_choice
from bot.computer.hard.evaluator import WEIGHTS, Evaluator, value_scale
from bot.computer.hard.numbering import Array
from bot.game import Rules

WIDTHS = (128, 32)
DEALS = 512
"""In each batch. A round plays a batch under each of `schedule`'s rules, then learns from them."""
MINIBATCH = 512
LAMBDA = 0.6
GREEDY_SEATS = 0.25
"""The share of seats that play without a plan, as many people do."""
EXPLORATION = 0.05
"""The scale of the noise on each move's value, in units of `value_scale`."""


class Examples(NamedTuple):
    """A row for each move that the evaluator chose."""

    situations: Array
    outcomes: Array
    targets: Array


def schedule(random: np.random.Generator) -> list[Rules]:
    """Mostly the default rules, and every house rule some of the time."""

    def house(**options: object) -> Rules:
        chances = {"must_beat": 0.7, "last_card_rule": 0.8}
        return Rules.of(options | {rule: random.random() < p for rule, p in chances.items()})

    scorings = ("regular", "pairwise", "pairwise")
    return [Rules()] * 3 + [house(players=3), house(scoring=str(random.choice(scorings)))]


def self_play(evaluator: Evaluator, rules: Rules, random: np.random.Generator) -> Examples:
    batch = Batch.shuffled(rules, DEALS, random)
    learning = random.random((rules.players, DEALS)) > GREEDY_SEATS
    turns, situations, outcomes = [], [], []
    while batch.live.any():
        moves = batch.legal_moves()
        scores = greedy(batch, moves)
        weighed = has_choice(batch, moves) & learning[batch.turn, moves.deal]
        choices = moves.where(weighed)
        values = evaluator.values(batch, choices) / value_scale(rules)
        scores[weighed] = values + random.gumbel(0, EXPLORATION, len(values))
        plays = batch.best(moves, scores)
        if len(values):
            chosen = choices.play == plays[choices.deal]
            deals, starts = np.unique(choices.deal, return_index=True)
            turns.append((batch.turn, deals, values[chosen], np.maximum.reduceat(values, starts)))
            situations.append(features.situation(batch, deals).T)
            outcomes.append(features.outcome(batch, deals, np.arange(len(deals)), plays[deals]).T)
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


class Adam:
    """Changes an evaluator's weights in place."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._weights = [getattr(evaluator, field.name) for field in fields(evaluator)]
        self._means = [np.zeros_like(weights) for weights in self._weights]
        self._squares = [np.zeros_like(weights) for weights in self._weights]
        self._steps = 0

    def step(self, grads: list[Array], rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5
        for weights, mean, square, grad in zip(
            self._weights, self._means, self._squares, grads, strict=True
        ):
            mean += 0.1 * (grad - mean)
            square += 0.001 * (grad * grad - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-8)


def untrained(random: np.random.Generator) -> Evaluator:
    batch, first = Batch.shuffled(Rules(), 1, random), np.zeros(1, int)
    situation = len(features.situation(batch, first))
    outcome = len(features.outcome(batch, first, first, first))
    wide, narrow = WIDTHS
    shapes: list[int | tuple[int, int]]
    shapes = [(situation, wide), (outcome, wide), wide, (wide, narrow), narrow, narrow, 1]
    return Evaluator(*(random.normal(0, 0.08, shape).astype(np.float32) for shape in shapes))


def strength(evaluator: Evaluator, deals: int = 2000) -> float:
    """The evaluator's net a deal against three greedy players, with no search."""
    batch = Batch.shuffled(Rules(), deals, np.random.default_rng(0))
    seats = np.arange(deals) % 4

    def policy(batch: Batch, moves: BatchMoves) -> Array:
        scores = greedy(batch, moves)
        own = seats[moves.deal] == batch.turn
        scores[own] = evaluator.values(batch, moves.where(own))
        return scores

    batch.play_out(policy)
    return float(batch.nets()[seats, np.arange(deals)].mean())


def train(
    rounds: int = 450,
    rate: float = 0.002,
    seed: int = 1,
    start: Path | None = None,
    out: Path = WEIGHTS,
) -> None:
    """Train from nothing, or from the weights in START, and save to OUT along the way."""
    random = np.random.default_rng(seed)
    evaluator = Evaluator.load(start) if start else untrained(random)
    adam = Adam(evaluator)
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
            net = strength(evaluator, 8000)
            print(f"round {done}: {net:+.2f} a deal, {time.process_time():.0f} s", flush=True)


if __name__ == "__main__":
    typer.run(train)
