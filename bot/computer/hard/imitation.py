"""Fit `normal`'s tiny network to the choices of `hard`'s evaluator."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bot.computer.hard.adam import Adam
from bot.computer.hard.batch import Batch, open_moves
from bot.computer.hard.catalogue import Array
from bot.computer.hard.evaluator import Evaluator
from bot.computer.hard.penalties import value_scale
from bot.computer.planner import Plan
from bot.game import Deal

UNITS = 20
EPOCHS = 60
MINIBATCH = 256
RATE = 0.01
TEMPERATURE = 0.04
"""In units of `value_scale`. A move this much worse is to be e times less likely."""


class Choice(NamedTuple):
    """One turn, with a row for each move that `normal` would weigh."""

    facts: Array
    """The situation, then the outcome."""
    values: Array
    situation_size: int


def choices_in(batch: Batch, evaluator: Evaluator) -> Iterator[Choice]:
    """Play out a fresh batch, in step with the same deals in `bot.game`."""
    rules, cards = batch.rules, batch.rules.ranking.cards
    deals = [
        Deal.begin(rules, ([c for bit, c in enumerate(cards) if hand >> bit & 1] for hand in hands))
        for hands in batch.hands.T.tolist()
    ]
    while batch.live.any():
        moves, scores, weighed = open_moves(batch)
        choices = moves.where(weighed)
        scores[weighed] = values = evaluator.values(batch, choices) / value_scale(rules)
        plays = batch.best(moves, scores)
        for index in np.flatnonzero(batch.live):
            view = deals[index].on_turn()
            numbers = {move: batch.plays.number_of(move) for move in view.legal()}
            if (own := choices.deal == index).any():
                value_of = dict(zip(choices.play[own].tolist(), values[own], strict=True))
                plan = Plan(view)
                shortlist = plan.shortlist([*numbers])[0]
                yield Choice(
                    np.array([plan.situation + plan.outcome(m) for m in shortlist], np.float32),
                    np.array([value_of[numbers[move]] for move in shortlist], np.float32),
                    len(plan.situation),
                )
            deals[index] = deals[index].after([m for m, n in numbers.items() if n == plays[index]])
        batch.move(plays)


def fit(choices: Sequence[Choice], random: np.random.Generator, out: Path) -> None:
    """Minimise the cross-entropy between the two players' preferences, and save the weights."""
    hidden = random.normal(0, 0.3, (choices[0].facts.shape[1], UNITS)).astype(np.float32)
    output = random.normal(0, 0.3, UNITS).astype(np.float32)
    adam = Adam([hidden, output])
    minibatches = []
    for rows in np.array_split(random.permutation(len(choices)), -(-len(choices) // MINIBATCH)):
        sizes = np.array([len(choices[row].values) for row in rows])
        wanted = _softmax(
            np.concatenate([choices[row].values for row in rows]) / TEMPERATURE, sizes
        )
        minibatches.append((np.concatenate([choices[row].facts for row in rows]), sizes, wanted))
    for epoch in range(EPOCHS):
        for index in random.permutation(len(minibatches)):
            facts, sizes, wanted = minibatches[index]
            levels = np.maximum(facts @ hidden, 0)
            error = (_softmax(levels @ output, sizes) - wanted) / len(sizes)
            grads = [facts.T @ (np.outer(error, output) * (levels > 0)), error @ levels]
            adam.step(grads, RATE * (1 - epoch / EPOCHS))
    split = choices[0].situation_size
    rounded = (weights.astype(float).round(3).tolist() for weights in (hidden.T, output))
    units = [
        json.dumps([row[:split], row[split:], last]) for row, last in zip(*rounded, strict=True)
    ]
    out.write_text("[\n" + ",\n".join(units) + "\n]\n", encoding="utf-8")


def _softmax(scores: Array, sizes: Array) -> Array:
    """Within each run of scores, of these sizes."""
    starts = sizes.cumsum() - sizes
    odds = np.exp(scores - np.maximum.reduceat(scores, starts).repeat(sizes))
    shares: Array = odds / np.add.reduceat(odds, starts).repeat(sizes)
    return shares
