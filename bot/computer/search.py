"""The `hard` player: try the evaluator's favourite moves in many guesses at the hidden hands."""

import math
from typing import NamedTuple

import numpy as np

from bot.computer.batch import Batch, Options
from bot.computer.catalogue import PASS, Array, number_of
from bot.computer.chance import seed_of
from bot.computer.evaluator import stake, trained
from bot.computer.policies import has_choice, plain
from bot.computer.reading import Reading
from bot.computer.sampling import any_hands, known_limits, sample_hands
from bot.game import Move, SeatView

CANDIDATES = 6
MARGIN = 0.4
"""In stakes. A move that the evaluator puts further behind its favourite is not tried."""
GUESSES = 48
"""Of the hidden hands. Every candidate is played out in each."""
HORIZON = 4
"""In rounds of the table. After that, the evaluator's word stands for the rest of the deal."""
TRUST = 20
"""How many playouts the evaluator's first impression counts for."""

REVIEW_GUESSES = 300
CERTAINTY = 3
"""In standard errors, the least gain that is not put down to luck."""
TRIFLE = 0.1
"""In stakes, the least gain worth mentioning."""


class Verdict(NamedTuple):
    move: Move
    guesses: int
    """Over how many guesses at the hidden hands it did best: none, if they did not decide."""


def search(view: SeatView) -> Verdict:
    moves = view.legal()
    if len(moves) == 1:
        return Verdict(moves[0], 0)
    if out := next((move for move in moves if move and len(move) == len(view.hand)), None):
        return Verdict(out, 0)
    random = np.random.default_rng(seed_of(view))
    values = impressions(view, moves)
    close = np.flatnonzero(values >= values.max() - MARGIN * stake(view.public.rules))
    best = close[np.argsort(-values[close], kind="stable")[:CANDIDATES]]
    if len(best) == 1:
        return Verdict(moves[best[0]], 0)
    nets = try_out(view, [moves[index] for index in best], GUESSES, random, HORIZON)
    totals = nets.sum(axis=1)
    winner = (totals + TRUST * values[best]).argmax()
    return Verdict(moves[best[winner]], nets.shape[1] if totals[winner] == totals.max() else 0)


def clear_gain(view: SeatView, better: Move, played: Move) -> float | None:
    """The points that one move gains over another, if they are neither trifling nor luck."""
    # The guesses that chose a move would flatter it, so these are new ones.
    random = np.random.default_rng([seed_of(view), 1])
    nets = try_out(view, [better, played], REVIEW_GUESSES, random, horizon=math.inf)
    gains = nets[0] - nets[1]
    if len(gains) < REVIEW_GUESSES // 10:
        return None
    noise = CERTAINTY * gains.std(ddof=1) / math.sqrt(len(gains))
    gain = float(gains.mean())
    return gain if gain > max(noise, TRIFLE * stake(view.public.rules)) else None


def impressions(view: SeatView, moves: list[Move]) -> Array:
    """The evaluator's value for each move, in points."""
    # The features use only how many cards each other seat holds, so any sharing of them will do.
    batch = Batch.resumed(view.public, any_hands(view), known_limits(view.public))
    plays = np.array([number_of(move) for move in moves])
    return trained().values(batch, Options(np.zeros_like(plays), plays))


def try_out(
    view: SeatView, moves: list[Move], guesses: int, random: np.random.Generator, horizon: float
) -> Array:
    """`nets[move, guess]` for the seat on turn. Every move meets the same hands and opponents."""
    reading = Reading(view)
    hands = sample_hands(view, guesses, random, reading.likelihood)
    planning = random.random(hands.shape) >= reading.plainness(hands)
    planning[view.seat] = True
    planning = np.tile(planning, len(moves))
    batch = Batch.resumed(view.public, np.tile(hands, len(moves)), known_limits(view.public))
    batch.move(np.repeat([number_of(move) for move in moves], hands.shape[1]))

    estimates = np.full(batch.size, np.nan)
    turns = 1
    while batch.live.any():
        options = batch.options()
        scores = plain(batch, options)
        weighed = has_choice(batch, options) & planning[batch.turn, options.deal]
        choices = options.where(weighed)
        scores[weighed] = values = trained().values(batch, choices)
        plays = batch.best(options, scores)
        if batch.turn == view.seat and turns >= horizon * batch.rules.players:
            np.fmax.at(estimates, choices.deal, values)
            batch.live[choices.deal] = False
            plays[choices.deal] = PASS
        batch.move(plays)
        turns += 1
    nets = np.where(np.isnan(estimates), batch.nets()[view.seat], estimates)
    return nets.reshape(len(moves), hands.shape[1])
