"""Play moves out in guesses at the hidden hands, with each opponent in its inferred style."""

import numpy as np

from bot.computer.hard.batch import Batch, BatchMoves, open_moves
from bot.computer.hard.catalogue import PASS, Array
from bot.computer.hard.evaluator import trained
from bot.computer.hard.opponent_model import OpponentModel
from bot.computer.hard.sampling import sample_hands
from bot.computer.hard.stakes import worth
from bot.game import Move, SeatView


def guess(view: SeatView, wanted: int, random: np.random.Generator) -> Batch:
    """The position, with a guess at the hands and the styles in each deal. There may be none."""
    opponents = OpponentModel(view)
    hands = sample_hands(view, wanted, random, opponents.likelihood)
    batch = Batch.resumed(view.public, hands)
    batch.simple = random.random(hands.shape) < opponents.simple_chance(hands)
    batch.simple[view.seat] = False
    return batch


def modelled_moves(batch: Batch) -> tuple[Array, BatchMoves, Array]:
    """The move in each deal. Then the moves that the evaluator weighed, and their values."""
    legal, scores, weighed = open_moves(batch)
    choices = legal.where(weighed)
    scores[weighed] = values = trained(batch.rules).values(batch, choices)
    return batch.best(legal, scores), choices, values


def simulate(
    view: SeatView, guesses: Batch, moves: list[Move], horizon: float, for_match: bool = False
) -> Array:
    """`worth[move, guess]` for the seat on turn. Every move meets the same hands and opponents.

    After `horizon` rounds of the table, the evaluator's value stands for the rest of the deal.
    """
    batch = guesses.copies(np.tile(np.arange(guesses.size), len(moves)))
    batch.move(np.repeat([batch.plays.number_of(move) for move in moves], guesses.size))
    estimates = np.full(batch.size, np.nan)
    turns = 1
    while batch.live.any():
        plays, choices, values = modelled_moves(batch)
        if batch.turn == view.seat and turns >= horizon * batch.rules.players:
            np.fmax.at(estimates, choices.deal, values)
            batch.live[choices.deal] = False
            plays[choices.deal] = PASS
        batch.move(plays)
        turns += 1
    results = np.where(np.isnan(estimates), worth(view, batch, for_match), estimates)
    return results.reshape(len(moves), guesses.size)
