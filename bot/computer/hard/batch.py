"""The fast loop: many deals played in step, as arrays.

No seat is ever skipped, so deals that start on the same seat stay on the same seat, and one pass
over the arrays moves them all. A test holds this loop to the rules of `bot.game`.
"""

import copy
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bot.computer.hard import penalties
from bot.computer.hard.catalogue import PASS, Array, catalogue
from bot.computer.hard.past_turns import past_turns
from bot.computer.masks import mask_of
from bot.game import PublicView, Rules
from bot.game.views import PassKind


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

    def __init__(self, rules: Rules, hands: Array, turn: int = 0, opening: bool = True) -> None:
        self.rules = rules
        self.plays = catalogue(rules.ranking)
        self.hands = hands.copy()
        self.turn = turn
        self.opening = opening
        """Whether the next play must hold the lowest card dealt."""
        dealt = hands.sum(axis=0)
        self.undealt = mask_of(rules.deck, rules.ranking) & ~dealt
        """By deal, the cards that nobody holds, and that no seat can tell from those held."""
        if opening:
            self.undealt &= -(dealt & -dealt)
        self.size: int = hands.shape[1]
        self.live = np.ones(self.size, bool)
        self.top = np.full(self.size, PASS)
        self.passes = np.zeros(self.size, np.int8)
        """How many seats have passed since `top` was played."""
        self.locked = np.zeros(hands.shape, bool)
        self.simple = np.zeros(hands.shape, bool)
        """The seats that are taken to play low without a plan, as `greedy` does."""
        self.limits = np.full((rules.players, 6, self.size), self.plays.count, np.int16)
        """By seat, size and deal: the seat has acted as if it held no play from this number up."""
        self._held: dict[int, BatchMoves] = {}
        """For each seat that has had a turn, the plays that it held then."""

    @classmethod
    def shuffled(cls, rules: Rules, size: int, random: np.random.Generator) -> "Batch":
        """Fresh deals, in which seat 0 holds the lowest card, and any card left over, and opens."""
        deck = sorted(1 << rules.ranking.height[card] for card in rules.deck)
        cards = np.tile(deck, (size, 1))
        if rules.undealt:
            cards = np.sort(random.permuted(cards, axis=1)[:, rules.undealt :], axis=1)
        cards[:, 1:] = random.permuted(cards[:, 1:], axis=1)
        seats = range(rules.players)
        return cls(rules, np.array([cards[:, seat :: rules.players].sum(axis=1) for seat in seats]))

    @classmethod
    def resumed(cls, public: PublicView, hands: Array) -> "Batch":
        """One position, with a different guess at the hands in each deal."""
        opening = public.opens_with_4d and not public.moves
        batch = cls(public.rules, hands, public.seat_of(len(public.moves)), opening)
        batch.undealt &= mask_of(public.unplayed, public.rules.ranking)
        batch.limits[:] = _limits(public)[..., None]
        batch.locked[:] = [[public.locked_out(seat)] for seat in range(len(hands))]
        if public.top_move is not None:
            batch.top[:] = batch.plays.number_of(public.top)
            batch.passes[:] = len(public.moves) - 1 - public.top_move
        return batch

    def copies(self, deals: Array) -> "Batch":
        """A new batch of these deals, each as often as it is named."""
        other = copy.copy(self)
        other.size, other._held = len(deals), {}
        for name in ("hands", "undealt", "live", "top", "passes", "locked", "simple", "limits"):
            setattr(other, name, getattr(self, name).take(deals, axis=-1))
        for seat in range(self.rules.players):
            held = self._still_held(seat)
            counts = np.bincount(held.deal, minlength=self.size)
            deal = np.repeat(np.arange(other.size), counts[deals])
            shift = counts.cumsum()[deals] - counts[deals].cumsum()
            other._held[seat] = BatchMoves(deal, held.play[np.arange(len(deal)) + shift[deal]])
        return other

    def unseen(self) -> Array:
        """In each deal, the cards that the seat on turn thinks another may hold."""
        cards: Array = self.hands.sum(axis=0) - self.hands[self.turn] + self.undealt
        return cards

    def legal_moves(self) -> BatchMoves:
        """The legal moves in each live deal. A deal in which the pass is forced may have none."""
        mask, size = self.plays.mask, self.plays.size
        deal, play = held = self._still_held(self.turn)
        top = self.top[deal]
        legal = self.plays.beats(play, top)
        if self.opening:
            hands = self.hands[self.turn]
            legal &= mask[play] & (hands & -hands)[deal] != 0
        if self.rules.pass_locks:
            legal &= ~self.locked[self.turn, deal]
        if (guarding := self._guarding()).any():
            # The highest card is worth more than all the others together.
            highest = 2 * mask[play] > self.hands[self.turn, deal]
            legal &= ~guarding[deal] | (size[play] > 1) | highest
        if not self.rules.must_beat:
            legal |= (play == PASS) & (top != PASS)
        return held.where(legal)

    def best(self, moves: BatchMoves, scores: Array) -> Array:
        """The move with the highest score in each deal, or the pass where there is no move."""
        span = 1 << self.plays.count.bit_length()
        keys = np.full(self.size, -(1 << 62))
        np.maximum.at(keys, moves.deal, (scores * 1024).astype(np.int64) * span - moves.play)
        plays: Array = -keys % span
        return plays

    def move(self, plays: Array) -> None:
        """Make one legal move in each deal. A deal that is no longer live must be given a pass."""
        passed = plays == PASS
        self._note_limits(plays, passed)
        self.hands[self.turn] ^= self.plays.mask[plays]
        self.live &= self.hands[self.turn] != 0
        self.passes = (self.passes + 1) * passed
        self.top = np.where(passed, self.top, plays) * (self.passes < self.rules.players - 1)
        if self.rules.pass_locks:
            self.locked[self.turn] |= passed
            self.locked &= self.top != PASS
        self.turn = (self.turn + 1) % self.rules.players
        self.opening = False

    def play_out(self, policy: Policy) -> None:
        while self.live.any():
            moves = self.legal_moves()
            self.move(self.best(moves, policy(self, moves)))

    def penalties(self) -> Array:
        """`penalties[seat, deal]`, were the deals to end now."""
        return penalties.penalties(self.rules, self.hands)

    def nets(self) -> Array:
        """`nets[seat, deal]`, which means something only where a hand is empty."""
        return penalties.nets(self.rules, self.penalties())

    def _still_held(self, seat: int) -> BatchMoves:
        hands = self.hands[seat]
        held = self._held.get(seat) or BatchMoves(*self.plays.plays_in(hands))
        whole = self.plays.mask[held.play] & ~hands[held.deal] == 0
        self._held[seat] = held.where(self.live[held.deal] & whole)
        return self._held[seat]

    def _note_limits(self, plays: Array, passed: Array) -> None:
        """What `_limits` finds from a deal's history."""
        deal = np.flatnonzero(self.live & ~self.locked[self.turn])
        passed, limits = passed[deal], self.limits[self.turn]
        shown = np.where(passed, self.top[deal], plays[deal])
        size = self.plays.size[shown]
        limit, above = limits[size, deal], self.plays.answers_from[shown]
        after = np.where(shown < limit, limit, self.plays.count)
        after = np.where(passed, np.minimum(limit, above), after)
        limits[size, deal] = np.where(self._guarding()[deal] & (size == 1) & ~passed, above, after)

    def _guarding(self) -> Array:
        following = self.hands[(self.turn + 1) % self.rules.players]
        guarding: Array = (np.bitwise_count(following) == 1) & self.rules.last_card_rule
        return guarding


def _limits(public: PublicView) -> Array:
    """A pass or a last-card play sets a limit, and a play above the limit lifts it."""
    plays = catalogue(public.rules.ranking)
    limits = np.full((public.rules.players, 6), plays.count)
    for turn in past_turns(public):
        shown = plays.number_of(turn.move or turn.top)
        at = turn.seat, plays.size[shown]
        if turn.highest:
            limits[at] = plays.answers_from[shown]
        elif turn.move and shown >= limits[at]:
            limits[at] = plays.count
        elif turn.passed in (PassKind.CHOSEN, PassKind.UNABLE):
            limits[at] = min(limits[at], plays.answers_from[shown])
    return limits


def greedy(batch: Batch, moves: BatchMoves) -> Array:
    """Follow with the weakest play, and lead the longest that holds the lowest card."""
    deal, play = moves
    hands, size = batch.hands[batch.turn], batch.plays.size[play]
    sheds_lowest = batch.plays.mask[play] & (hands & -hands)[deal] != 0
    lead_scores = np.where(sheds_lowest, size, 0.5 * (size == 1))
    scores: Array = np.where(batch.top[deal] == PASS, lead_scores, play != PASS)
    return scores


def open_moves(batch: Batch) -> tuple[BatchMoves, Array, Array]:
    """The legal moves, `greedy`'s scores, and which need thought: a planner's, with a choice."""
    moves = batch.legal_moves()
    has_choice = np.bincount(moves.deal, minlength=batch.size)[moves.deal] > 1
    return moves, greedy(batch, moves), has_choice & ~batch.simple[batch.turn, moves.deal]
