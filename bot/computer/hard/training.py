"""Fit the computer's evaluator by self-play, with TD(λ) on the position after each move.

Then fit `normal` to it. Two players have their own weights, which start from the others'.

python -m bot.computer.hard.training [--two]
"""

import multiprocessing
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import typer

from bot.computer import planner
from bot.computer.hard import features, imitation
from bot.computer.hard.adam import Adam
from bot.computer.hard.batch import Batch, BatchMoves, greedy, open_moves
from bot.computer.hard.catalogue import Array
from bot.computer.hard.evaluator import WEIGHTS, WEIGHTS_FOR_TWO, Evaluator
from bot.computer.hard.imitation import Choice
from bot.computer.hard.penalties import value_scale
from bot.game import PRESETS, Rules
from bot.game.presets import SET_BY_PRESETS
from bot.game.rules import CHOICES

WIDTHS = (160, 32)
DEALS = 768
"""In each batch. A round plays a batch under each of `schedule`'s rules, then learns from them."""
IMITATED_ROUNDS = 10
IMITATED_DEALS = 50
"""In each batch that `normal` learns from."""
MINIBATCH = 1024
LAMBDA = 0.6
SIMPLE_SHARES = (0, 0.3, 0.7, 0.7)
"""Each table has one of these: the share of its seats that play low without a plan, as many do."""
EXPLORATION = 0.05
"""The scale of the noise on each move's value, in units of `value_scale`."""

_PLAY_OPTIONS = ("scoring", "must_beat", "last_card_rule", "pass_locks", "multipliers", "twos")


Starmap = Callable[[Callable[..., Any], Iterable[tuple[Any, ...]]], Iterable[Any]]
"""Makes calls, perhaps in other processes. Each brings its own random numbers."""
Schedule = Callable[[np.random.Generator], list[Rules]]
"""Draws the rules of one round's batches."""


class Stage(NamedTuple):
    """The learning rate falls evenly through its rounds."""

    rounds: int
    first_rate: float
    last_rate: float


STAGES = (Stage(200, 0.002, 0.0014), Stage(200, 0.001, 0.00002))
STAGES_FOR_TWO = (Stage(400, 0.001, 0.00002),)


class Examples(NamedTuple):
    """A row for each move that the evaluator chose."""

    situations: Array
    outcomes: Array
    targets: Array


def schedule(random: np.random.Generator) -> list[Rules]:
    """The two most played games, any two presets with four and with three, and house rules."""

    def any_of(values: Sequence[object]) -> object:
        return values[int(random.integers(len(values)))]

    def preset(players: int) -> dict[str, object]:
        return {"preset": any_of([*PRESETS]), "players": players}

    # A new ranking takes as long to catalogue as a batch does to play, so most rounds keep one.
    options = (
        SET_BY_PRESETS if random.random() < 0.1 else SET_BY_PRESETS.intersection(_PLAY_OPTIONS)
    )
    house = {option: any_of(CHOICES[option]) for option in sorted(options)}
    games: list[dict[str, object]]
    games = [{}, {}, {"preset": "hong_kong"}, preset(4), preset(3), preset(4) | house]
    return [Rules.of(game) for game in games]


def schedule_for_two(random: np.random.Generator) -> list[Rules]:
    """The same games, with Hong Kong's as often as the default."""
    games = [Rules.of({"preset": "hong_kong"}), *schedule(random)]
    return [replace(rules, players=2, scoring="regular") for rules in games]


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
        moves, scores, weighed = open_moves(batch)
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


def train_evaluator(
    evaluator: Evaluator, draw: Schedule, stage: Stage, seed: int, share: Starmap
) -> None:
    random = np.random.default_rng(seed)
    adam = Adam([getattr(evaluator, field.name) for field in fields(evaluator)])
    for done, rate in enumerate(np.linspace(stage.first_rate, stage.last_rate, stage.rounds), 1):
        games = draw(random)
        played = share(
            partial(self_play, evaluator), zip(games, random.spawn(len(games)), strict=True)
        )
        examples = [
            np.ascontiguousarray(np.concatenate(part)) for part in zip(*played, strict=True)
        ]
        order = random.permutation(len(examples[0]))
        for rows in np.array_split(order, len(order) // MINIBATCH):
            grads = gradients(evaluator, Examples(*(part[rows] for part in examples)))
            adam.step(grads, float(rate))
        if done % 50 == 0:
            seats: dict[str, object] = {"players": games[0].players}
            games = [Rules.of(seats), Rules.of(seats | {"preset": "hong_kong"})]
            nets = " and ".join(f"{strength(evaluator, rules, 4000):+.2f}" for rules in games)
            print(f"round {done} of {stage.rounds}: {nets} a deal", flush=True)


def train_planner(
    evaluator: Evaluator, draw: Schedule, seed: int, share: Starmap, out: Path
) -> None:
    random = np.random.default_rng(seed)
    games = [rules for _ in range(IMITATED_ROUNDS) for rules in draw(random)]
    played = share(partial(_choices, evaluator), zip(games, random.spawn(len(games)), strict=True))
    imitation.fit([choice for choices in played for choice in choices], random, out)


def _choices(evaluator: Evaluator, rules: Rules, random: np.random.Generator) -> list[Choice]:
    return [*imitation.choices_in(tables(rules, IMITATED_DEALS, random), evaluator)]


def train(seed: int = 1, jobs: int = 2, out: Path | None = None, two: bool = False) -> None:
    """Train `hard` from nothing, then `normal` from it. Save both in place, or in folder OUT.

    With --two, train the weights for two players instead, starting from the others'.
    """
    files = (WEIGHTS_FOR_TWO, planner.WEIGHTS_FOR_TWO) if two else (WEIGHTS, planner.WEIGHTS)
    hard, normal = (out / path.name if out else path for path in files)
    evaluator = Evaluator.load(WEIGHTS) if two else untrained(np.random.default_rng(seed))
    draw = schedule_for_two if two else schedule
    with multiprocessing.get_context("spawn").Pool(jobs) as pool:
        for number, stage in enumerate(STAGES_FOR_TWO if two else STAGES):
            train_evaluator(evaluator, draw, stage, seed + number, pool.starmap)
            evaluator.save(hard)
        train_planner(Evaluator.load(hard), draw, seed, pool.starmap, normal)


if __name__ == "__main__":
    typer.run(train)
