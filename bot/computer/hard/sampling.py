"""Guess the hidden hands, in ways that fit every pass and last-card play."""

from collections.abc import Callable, Iterator

import numpy as np

from bot.computer.hard.numbering import (
    ANSWERS_FROM,
    ANSWERS_TO,
    COUNT,
    MASK,
    SIZE,
    Array,
    number_of,
    plays_in,
)
from bot.computer.hard.past_turns import past_turns
from bot.computer.masks import mask_of, unseen
from bot.game import PublicView, SeatView

DRAW_SIZE = 2500
"""How many deals are drawn at a time, to pick guesses from."""
ROUNDS = 5
"""How many times to draw before settling for fewer guesses."""

_SINGLES = np.flatnonzero(SIZE == 1)


def known_limits(public: PublicView) -> Array:
    """`limits[seat, size]`: the seat has shown that it holds no such play from this number up."""
    limits = np.full((public.rules.players, 6), COUNT)
    for seat, top, _ in _constraints(public):
        limits[seat, SIZE[top]] = min(limits[seat, SIZE[top]], ANSWERS_FROM[top])
    return limits


def sample_hands(
    view: SeatView,
    wanted: int,
    random: np.random.Generator,
    likelihood: Callable[[Array], Array] = lambda hands: np.ones(hands.shape[1]),
) -> Array:
    """`hands[seat, guess]`, favouring the likely ones among the deals that fit.

    Where very few deals fit there may be fewer guesses than wanted, or even none.
    """
    limits = known_limits(view.public)
    constraints = [each for each in _constraints(view.public) if each[0] != view.seat]
    found = np.zeros((len(limits), 0), np.int64)
    for attempt in range(ROUNDS):
        hands = _deal(view, limits, DRAW_SIZE, random)
        for seat, top, since in constraints:
            if SIZE[top] in (2, 3):
                answers = MASK[ANSWERS_FROM[top] : ANSWERS_TO[top], None]
                hands = hands[:, (answers & ~(hands[seat] | since)).all(axis=0)]
        # Five-card plays are slow to look for, so only a weighted sample is checked.
        keys = random.exponential(size=hands.shape[1]) / likelihood(hands)
        hands = hands[:, keys.argsort()[: 2 * wanted << attempt]]
        for seat, top, since in constraints:
            if SIZE[top] == 5:
                guess, play = plays_in(hands[seat] | since)
                hands = np.delete(hands, guess[play >= ANSWERS_FROM[top]], axis=1)
        found = np.concatenate([found, hands], axis=1)
        if found.shape[1] >= wanted:
            break
    return found[:, :wanted]


def any_hands(view: SeatView) -> Array:
    """One sharing of the unseen cards that fits the counts, if nothing else."""
    return _deal(view, np.full((len(view.public.counts), 6), COUNT), 1, np.random.default_rng(0))


def _constraints(public: PublicView) -> Iterator[tuple[int, int, int]]:
    """Each time that a seat showed it could not beat a play, with the cards it has played since."""
    for turn in past_turns(public):
        if turn.highest:
            yield turn.seat, number_of(turn.move), turn.since
        elif turn.move is None and public.rules.must_beat:
            yield turn.seat, number_of(turn.top), turn.since


def _deal(view: SeatView, limits: Array, size: int, random: np.random.Generator) -> Array:
    """Share out the unseen cards, heeding the limits on singles.

    Those limits nest, so serving the most limited seat first never runs short or favours a deal.
    """
    counts = view.public.counts
    singles = _SINGLES[MASK[_SINGLES] & unseen(view) != 0]
    hands = np.zeros((len(counts), size), np.int64)
    hands[view.seat] = mask_of(view.hand)
    cards = np.tile(MASK[singles], (size, 1))
    dealt = shuffled = 0
    for seat in sorted(set(range(len(counts))) - {view.seat}, key=lambda seat: limits[seat, 1]):
        allowed = int(np.searchsorted(singles, limits[seat, 1]))
        if allowed > shuffled:
            random.permuted(cards[:, dealt:allowed], axis=1, out=cards[:, dealt:allowed])
            shuffled = allowed
        hands[seat] = cards[:, dealt : dealt + counts[seat]].sum(axis=1)
        dealt += counts[seat]
    return hands
