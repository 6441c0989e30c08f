"""The fast loop: many deals played in step, as arrays.

No seat is ever skipped, so deals that start on the same seat stay on the same seat, and one pass
over the arrays moves them all. A test holds this loop to the rules of `bot.game`.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bot.computer.hard.numbering import (
    ANSWERS_FROM,
    ANSWERS_TO,
    COUNT,
    MASK,
    PASS,
    SIZE,
    Array,
    number_of,
    plays_in,
)
from bot.computer.masks import bit_of
from bot.game import PublicView, Rules, deck
from bot.game.cards import HAND_SIZE
from bot.game.scoring import multiplier

_PENALTY = np.array([left * multiplier(Rules(), left) for left in range(HAND_SIZE + 1)])


class BatchMoves(NamedTuple):
    """Moves in a batch, in order of deal: the deal that each belongs to, and its number."""

    deal: Array
    play: Array

    def where(self, wanted: Array) -> "BatchMoves":
        kept = np.flatnonzero(wanted)
        return BatchMoves(self.deal[kept], self.play[kept])


Policy = Callable[["Batch", BatchMoves], Array]
"""Scores each move. In each deal the highest is played, and of equals the weakest."""


class Batch:
    """Deals under the same rules, with the same seat on turn. `hands[seat, deal]` is a mask."""

    def __init__(self, rules: Rules, hands: Array, turn: int = 0, needs_4d: bool = True) -> None:
        self.rules = rules
        self.hands = hands.copy()
        self.turn = turn
        self.needs_4d = needs_4d
        self.size: int = hands.shape[1]
        self.live = np.ones(self.size, bool)
        self.top = np.full(self.size, PASS)
        self.passes = np.zeros(self.size, np.int8)
        """How many seats have passed since `top` was played."""
        self.limits = np.full((rules.players, 6, self.size), COUNT, np.int16)
        """By seat, size and deal: everyone knows that the seat holds no play from this number."""
        self._held = [BatchMoves(*plays_in(seat_hands)) for seat_hands in hands]

    @classmethod
    def shuffled(cls, rules: Rules, size: int, random: np.random.Generator) -> "Batch":
        """Fresh deals, in which seat 0 holds ♦4 and opens."""
        cards = np.tile([1 << bit_of(card) for card in deck(rules.players)], (size, 1))
        cards[:, 1:] = random.permuted(cards[:, 1:], axis=1)
        return cls(rules, cards.reshape(size, rules.players, HAND_SIZE).sum(axis=2).T)

    @classmethod
    def resumed(cls, public: PublicView, hands: Array, limits: Array) -> "Batch":
        """One position, with a different guess at the hands in each deal."""
        needs_4d = public.opens_with_4d and not public.moves
        batch = cls(public.rules, hands, public.seat_of(len(public.moves)), needs_4d)
        batch.limits[:] = limits[..., None]
        if public.top_move is not None:
            batch.top[:] = number_of(public.top)
            batch.passes[:] = len(public.moves) - 1 - public.top_move
        return batch

    def legal_moves(self) -> BatchMoves:
        """The legal moves in each live deal. A deal in which the pass is forced may have none."""
        hands = self.hands[self.turn]
        held = self._held[self.turn]
        held = held.where(self.live[held.deal] & (MASK[held.play] & ~hands[held.deal] == 0))
        self._held[self.turn] = deal, play = held
        top = self.top[deal]
        legal = (play >= ANSWERS_FROM[top]) & (play < ANSWERS_TO[top])
        if self.needs_4d:
            legal &= MASK[play] & 1 == 1
        if (guarding := self._guarding()).any():
            # The highest card is worth more than all the others together.
            legal &= ~guarding[deal] | (SIZE[play] > 1) | (2 * MASK[play] > hands[deal])
        if not self.rules.must_beat:
            legal |= (play == PASS) & (top != PASS)
        return held.where(legal)

    def best(self, moves: BatchMoves, scores: Array) -> Array:
        """The move with the highest score in each deal, or the pass where there is no move."""
        span = 1 << COUNT.bit_length()
        keys = np.full(self.size, -(1 << 62))
        np.maximum.at(keys, moves.deal, (scores * 1024).astype(np.int64) * span - moves.play)
        plays: Array = -keys % span
        return plays

    def move(self, plays: Array) -> None:
        """Make one legal move in each deal. A deal that is no longer live must be given a pass."""
        passed = plays == PASS
        limits = self.limits[self.turn]
        if self.rules.must_beat:
            deal = np.flatnonzero(passed & self.live)
            top = self.top[deal]
            limits[SIZE[top], deal] = np.minimum(limits[SIZE[top], deal], ANSWERS_FROM[top])
        highest = self._guarding() & (SIZE[plays] == 1)
        limits[1, highest] = ANSWERS_FROM[plays[highest]]

        self.hands[self.turn] ^= MASK[plays]
        self.live &= self.hands[self.turn] != 0
        self.passes = (self.passes + 1) * passed
        self.top = np.where(passed, self.top, plays) * (self.passes < self.rules.players - 1)
        self.turn = (self.turn + 1) % self.rules.players
        self.needs_4d = False

    def play_out(self, policy: Policy) -> None:
        while self.live.any():
            moves = self.legal_moves()
            self.move(self.best(moves, policy(self, moves)))

    def nets(self) -> Array:
        """`nets[seat, deal]`, which means something only where a hand is empty."""
        penalty = _PENALTY[np.bitwise_count(self.hands)]
        pot: Array = penalty.sum(axis=0)
        if self.rules.scoring == "pairwise":
            nets: Array = pot - self.rules.players * penalty
            return nets
        return np.where(penalty, -penalty, pot)

    def _guarding(self) -> Array:
        following = self.hands[(self.turn + 1) % self.rules.players]
        guarding: Array = (np.bitwise_count(following) == 1) & self.rules.last_card_rule
        return guarding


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
