"""Ways to choose moves in a batch."""

import numpy as np

from bot.computer.hard.batch import Batch, BatchMoves
from bot.computer.hard.numbering import MASK, PASS, SIZE, Array


def greedy(batch: Batch, moves: BatchMoves) -> Array:
    """Follow with the weakest play, and lead the longest that holds the lowest card."""
    deal, play = moves
    hands = batch.hands[batch.turn]
    sheds_lowest = MASK[play] & (hands & -hands)[deal] != 0
    lead_scores = np.where(sheds_lowest, SIZE[play], 0.5 * (SIZE[play] == 1))
    scores: Array = np.where(batch.top[deal] == PASS, lead_scores, play != PASS)
    return scores


def has_choice(batch: Batch, moves: BatchMoves) -> Array:
    """Whether each move has an alternative. The others need no thought."""
    return np.bincount(moves.deal, minlength=batch.size)[moves.deal] > 1
