"""Ways to choose moves in a batch."""

import numpy as np

from bot.computer.batch import Batch, Options
from bot.computer.catalogue import MASK, PASS, SIZE, Array


def plain(batch: Batch, options: Options) -> Array:
    """Follow with the weakest play, and lead the longest that holds the lowest card."""
    deal, play = options
    hands = batch.hands[batch.turn]
    sheds_lowest = MASK[play] & (hands & -hands)[deal] != 0
    lead_scores = np.where(sheds_lowest, SIZE[play], 0.5 * (SIZE[play] == 1))
    scores: Array = np.where(batch.top[deal] == PASS, lead_scores, play != PASS)
    return scores


def has_choice(batch: Batch, options: Options) -> Array:
    """Whether each option has a rival. The others need no thought."""
    return np.bincount(options.deal, minlength=batch.size)[options.deal] > 1
