"""A small network that guesses the mover's net for the deal, once a move is made.

`training.py` fits it by self-play.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from bot.computer.hard import features
from bot.computer.hard.batch import Batch, BatchMoves
from bot.computer.hard.catalogue import Array
from bot.computer.hard.penalties import value_scale
from bot.game import Rules

WEIGHTS = Path(__file__).with_name("evaluator.npz")
WEIGHTS_FOR_TWO = WEIGHTS.with_name("evaluator_two.npz")
"""Most of the unseen cards are then in no hand, so the same facts mean something else."""

_GRID = 512
"""Saved weights are whole 512ths. That makes every sum exact, in whatever order a machine adds."""


@dataclass(frozen=True, slots=True)
class Evaluator:
    """Two hidden layers. The first takes both kinds of features."""

    situation: Array
    outcome: Array
    first_bias: Array
    second: Array
    second_bias: Array
    last: Array
    last_bias: Array

    @classmethod
    def load(cls, path: Path) -> "Evaluator":
        with np.load(path) as saved:
            return cls(**{name: saved[name].astype(np.float32) / _GRID for name in saved})

    def save(self, path: Path) -> None:
        grid = {name: np.round(getattr(self, name) * _GRID) for name in self.__slots__}
        np.savez_compressed(path, **{name: w.astype(np.int16) for name, w in grid.items()})

    def values(self, batch: Batch, moves: BatchMoves) -> Array:
        """Each move's worth in points."""
        if not len(moves.deal):
            return np.zeros(0)
        return value_scale(batch.rules) * self.layers(*features.of_moves(batch, moves))[-1]

    def layers(self, situations: Array, outcomes: Array, which: Array) -> tuple[Array, ...]:
        """The two hidden layers and the output, where each outcome arose in `situations[which]`."""
        first = outcomes.T.astype(np.float32) @ self.outcome
        first += (situations.T.astype(np.float32) @ self.situation + self.first_bias)[which]
        np.maximum(first, 0, out=first)
        second = np.maximum(first @ self.second + self.second_bias, 0)
        return first, second, second.astype(np.float64) @ self.last + self.last_bias


def trained(rules: Rules) -> Evaluator:
    return _loaded(WEIGHTS_FOR_TWO if rules.players == 2 else WEIGHTS)


@cache  # two entries, of 0.2 MB
def _loaded(weights: Path) -> Evaluator:
    return Evaluator.load(weights)
