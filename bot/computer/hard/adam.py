"""The Adam optimiser."""

import numpy as np

from bot.computer.hard.catalogue import Array


class Adam:
    """Changes the weights in place."""

    def __init__(self, weights: list[Array]) -> None:
        self._weights = weights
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
