"""The `hard` player: try the evaluator's favourite moves in many guesses at the hidden hands."""

import math
from typing import NamedTuple

import numpy as np

from bot.computer.hard import endgame
from bot.computer.hard.batch import Batch, BatchMoves
from bot.computer.hard.catalogue import Array
from bot.computer.hard.evaluator import trained
from bot.computer.hard.penalties import value_scale
from bot.computer.hard.playouts import guess, simulate
from bot.computer.hard.sampling import any_hands
from bot.computer.hard.stakes import match_is_near_its_end
from bot.computer.styles import seed_of
from bot.computer.sure_plays import sure_finish
from bot.game import Move, SeatView

CANDIDATES = 4
MARGIN = 0.3
"""In units of `value_scale`. A move further behind the best is not tried."""
GUESSES = 56
"""Of the hidden hands. Every candidate is played out in each."""
HORIZON = 4
"""In rounds of the table."""
PRIOR_WEIGHT = 12
"""How many playouts the evaluator's own value counts for."""
MATCH_PRIOR_WEIGHT = 6
"""The same when playing for the match, of which the evaluator knows nothing."""
STYLE_GUESSES = 8
"""Over how many guesses at the others' styles the evaluator's own value is averaged."""

REVIEW_GUESSES = 300
MIN_STANDARD_ERRORS = 3
"""In standard errors, the least gain that is not put down to luck."""
MIN_GAIN = 0.1
"""In units of `value_scale`, the least gain worth mentioning."""


class SearchResult(NamedTuple):
    move: Move
    guesses: int = 0
    """Over how many guesses at the hidden hands it did best: none, if they did not decide."""
    for_match: bool = False
    """Whether it was chosen for the match, over a move that looks clearly better for points."""


def search(view: SeatView, for_match: bool = True) -> SearchResult:
    """Unless `for_match`, it plays for this deal's net however the match stands."""
    moves = view.legal()
    if len(moves) == 1:
        return SearchResult(moves[0])
    for_match = for_match and match_is_near_its_end(view)
    sure = sure_finish(view)
    if sure and not for_match:
        return SearchResult(sure)
    guesses = guess(view, GUESSES, np.random.default_rng(seed_of(view)))
    values = move_values(view, moves, guesses)
    if sure:
        # It is the best for points. Only the match can be a reason to make another move.
        values[moves.index(sure)] = values.max() + 1
    close = values >= values.max() - MARGIN * value_scale(view.public.rules)
    order = np.argsort(-values, kind="stable")
    if solved := endgame.solve(view, for_match):
        # Rounding lets the evaluator choose between moves that are worth the same.
        best, tried = max(order, key=lambda index: round(solved[moves[index]], 6)), 0
    else:
        candidates = (order if for_match else order[close[order]])[:CANDIDATES]
        best, tried = _best_in_playouts(view, guesses, moves, values, candidates, for_match)
    given_up = moves[best] != sure if sure else not close[best]
    return SearchResult(moves[best], tried, for_match and given_up)


def _best_in_playouts(
    view: SeatView,
    guesses: Batch,
    moves: list[Move],
    values: Array,
    candidates: Array,
    for_match: bool,
) -> tuple[int, int]:
    """The best candidate, and the number of guesses if they agree that it is."""
    if len(candidates) == 1:
        return candidates[0], 0
    horizon, prior = (math.inf, MATCH_PRIOR_WEIGHT) if for_match else (HORIZON, PRIOR_WEIGHT)
    tried = [moves[index] for index in candidates]
    totals = simulate(view, guesses, tried, horizon, for_match).sum(axis=1)
    winner = (totals + prior * values[candidates]).argmax()
    return candidates[winner], guesses.size if totals[winner] == totals.max() else 0


def clear_gain(view: SeatView, better: Move, played: Move) -> float | None:
    """The points that one move gains over another, if they are neither tiny nor luck."""
    points, clear = gain(view, better, played)
    return points if clear else None


def gain(view: SeatView, better: Move, played: Move) -> tuple[float, bool]:
    """The points that one move gains over another, and whether they are neither tiny nor luck."""
    nets = simulate(view, review_guesses(view), [better, played], horizon=math.inf)
    gains = nets[0] - nets[1]
    if len(gains) < REVIEW_GUESSES // 10:
        return 0, False
    noise = MIN_STANDARD_ERRORS * gains.std(ddof=1) / math.sqrt(len(gains))
    points = float(gains.mean())
    return points, points > max(noise, MIN_GAIN * value_scale(view.public.rules))


def review_guesses(view: SeatView) -> Batch:
    """The guesses that chose a move are biased toward it, so these are new ones."""
    return guess(view, REVIEW_GUESSES, np.random.default_rng([seed_of(view), 1]))


def move_values(view: SeatView, moves: list[Move], guesses: Batch | None = None) -> Array:
    """The evaluator's value for each move, in points, against the styles in these guesses."""
    # The features use only how many cards each other seat holds, so any sharing of them will do.
    styles = guesses.simple[:, :STYLE_GUESSES] if guesses and guesses.size else None
    size = 1 if styles is None else styles.shape[1]
    batch = Batch.resumed(view.public, np.tile(any_hands(view), size))
    if styles is not None:
        batch.simple = styles
    plays = np.tile([batch.plays.number_of(move) for move in moves], size)
    weighed = BatchMoves(np.repeat(np.arange(size), len(moves)), plays)
    values = trained(batch.rules).values(batch, weighed)
    means: Array = values.reshape(size, -1).mean(axis=0)
    return means
