"""The `hard` player: try the evaluator's favourite moves in many guesses at the hidden hands."""

import math
from typing import NamedTuple

import numpy as np

from bot.computer.hard.batch import Batch, BatchMoves, greedy, has_choice
from bot.computer.hard.evaluator import trained, value_scale
from bot.computer.hard.numbering import PASS, Array, number_of
from bot.computer.hard.opponent_model import OpponentModel
from bot.computer.hard.sampling import any_hands, known_limits, sample_hands
from bot.computer.seeds import seed_of
from bot.game import Move, SeatView

CANDIDATES = 6
MARGIN = 0.4
"""In units of `value_scale`. A move further behind the best is not tried."""
GUESSES = 48
"""Of the hidden hands. Every candidate is played out in each."""
HORIZON = 4
"""In rounds of the table. After that, the evaluator's value stands for the rest of the deal."""
PRIOR_WEIGHT = 20
"""How many playouts the evaluator's own value counts for."""

REVIEW_GUESSES = 300
MIN_STANDARD_ERRORS = 3
"""In standard errors, the least gain that is not put down to luck."""
MIN_GAIN = 0.1
"""In units of `value_scale`, the least gain worth mentioning."""


class SearchResult(NamedTuple):
    move: Move
    guesses: int
    """Over how many guesses at the hidden hands it did best: none, if they did not decide."""


def search(view: SeatView) -> SearchResult:
    moves = view.legal()
    if len(moves) == 1:
        return SearchResult(moves[0], 0)
    if out := next((move for move in moves if move and len(move) == len(view.hand)), None):
        return SearchResult(out, 0)
    random = np.random.default_rng(seed_of(view))
    values = move_values(view, moves)
    close = np.flatnonzero(values >= values.max() - MARGIN * value_scale(view.public.rules))
    best = close[np.argsort(-values[close], kind="stable")[:CANDIDATES]]
    if len(best) == 1:
        return SearchResult(moves[best[0]], 0)
    nets = simulate(view, [moves[index] for index in best], GUESSES, random, HORIZON)
    totals = nets.sum(axis=1)
    winner = (totals + PRIOR_WEIGHT * values[best]).argmax()
    return SearchResult(moves[best[winner]], nets.shape[1] if totals[winner] == totals.max() else 0)


def clear_gain(view: SeatView, better: Move, played: Move) -> float | None:
    """The points that one move gains over another, if they are neither tiny nor luck."""
    # The guesses that chose a move are biased toward it, so these are new ones.
    random = np.random.default_rng([seed_of(view), 1])
    nets = simulate(view, [better, played], REVIEW_GUESSES, random, horizon=math.inf)
    gains = nets[0] - nets[1]
    if len(gains) < REVIEW_GUESSES // 10:
        return None
    noise = MIN_STANDARD_ERRORS * gains.std(ddof=1) / math.sqrt(len(gains))
    gain = float(gains.mean())
    return gain if gain > max(noise, MIN_GAIN * value_scale(view.public.rules)) else None


def move_values(view: SeatView, moves: list[Move]) -> Array:
    """The evaluator's value for each move, in points."""
    # The features use only how many cards each other seat holds, so any sharing of them will do.
    batch = Batch.resumed(view.public, any_hands(view), known_limits(view.public))
    plays = np.array([number_of(move) for move in moves])
    return trained().values(batch, BatchMoves(np.zeros_like(plays), plays))


def simulate(
    view: SeatView, moves: list[Move], guesses: int, random: np.random.Generator, horizon: float
) -> Array:
    """`nets[move, guess]` for the seat on turn. Every move meets the same hands and opponents."""
    opponents = OpponentModel(view)
    hands = sample_hands(view, guesses, random, opponents.likelihood)
    planning = random.random(hands.shape) >= opponents.greedy_chance(hands)
    planning[view.seat] = True
    planning = np.tile(planning, len(moves))
    batch = Batch.resumed(view.public, np.tile(hands, len(moves)), known_limits(view.public))
    batch.move(np.repeat([number_of(move) for move in moves], hands.shape[1]))

    estimates = np.full(batch.size, np.nan)
    turns = 1
    while batch.live.any():
        legal = batch.legal_moves()
        scores = greedy(batch, legal)
        weighed = has_choice(batch, legal) & planning[batch.turn, legal.deal]
        choices = legal.where(weighed)
        scores[weighed] = values = trained().values(batch, choices)
        plays = batch.best(legal, scores)
        if batch.turn == view.seat and turns >= horizon * batch.rules.players:
            np.fmax.at(estimates, choices.deal, values)
            batch.live[choices.deal] = False
            plays[choices.deal] = PASS
        batch.move(plays)
        turns += 1
    nets = np.where(np.isnan(estimates), batch.nets()[view.seat], estimates)
    return nets.reshape(len(moves), hands.shape[1])
