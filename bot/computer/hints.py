"""A move, with a reason that has been checked against the view."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from bot.computer.masks import RANKS, bit_of, mask_of, unseen
from bot.computer.planner import ranked
from bot.game import Combination, Move, SeatView, combination, deck
from bot.game.combinations import combinations_in
from bot.game.scoring import multiplier

_FEW_UNSEEN = 20
"""With more cards unseen, a five-card play is never called unbeatable: checking takes too long."""


class Why(StrEnum):
    """Where several are true, the first is given."""

    GOES_OUT = "goes_out"
    """It empties the hand."""
    ONLY_MOVE = "only_move"
    """Nothing else is legal. The move may be a pass."""
    SAVES_CARDS = "saves_cards"
    """It is a pass by choice, under free passing."""
    SURE_WIN = "sure_win"
    """Nobody can beat it, and the cards left make one play."""
    STOPS_LAST_CARD = "stops_last_card"
    """It leads several cards, and so someone who holds just one cannot answer."""
    UNBEATABLE = "unbeatable"
    """Nobody can beat it, whatever they hold, so the lead comes back."""
    CUTS_PENALTY = "cuts_penalty"
    """Someone holds three cards or fewer, and it cuts the multiplier to `number`."""
    KEEPS_COMBINATIONS = "keeps_combinations"
    """There are weaker answers, but each would leave a hand that takes more plays."""
    WEAKEST_ANSWER = "weakest_answer"
    """No legal play is weaker."""
    FEWEST_PLAYS = "fewest_plays"
    """The cards left make `number` plays. No move leaves fewer, and some leave more."""
    SHEDS_LOWEST = "sheds_lowest"
    """It leads the lowest card in the hand, alone or in a combination."""
    BEST_ON_AVERAGE = "best_on_average"
    """Of the likeliest moves, it did best over `number` guesses at the hidden hands."""
    JUDGEMENT = "judgement"
    """The computer rates it highest, for no simpler reason."""


class Hint(NamedTuple):
    move: Move
    why: Why
    number: int = 0
    """What the reason counts, if anything."""


def hint(view: SeatView) -> Hint:
    """The `hard` move."""
    from bot.computer.hard.search import search  # loads numpy

    return explain(view, *search(view))


def quick_hint(view: SeatView) -> Hint:
    """The `normal` move."""
    return explain(view, ranked(view)[0])


def explain(view: SeatView, move: Move, guesses: int = 0) -> Hint:
    """Give a reason for a legal move, which did best over that many guesses, if any."""
    if move and len(move) == len(view.hand):
        return Hint(move, Why.GOES_OUT)
    if len(view.legal()) == 1:
        return Hint(move, Why.ONLY_MOVE)
    if move is None:
        return Hint(move, Why.SAVES_CARDS)
    otherwise = Hint(move, Why.BEST_ON_AVERAGE if guesses else Why.JUDGEMENT, guesses)
    return _reason_from_opponents(view, move) or _reason_from_hand(view, move) or otherwise


def _reason_from_opponents(view: SeatView, play: Combination) -> Hint | None:
    others = [count for seat, count in enumerate(view.public.counts) if seat != view.seat]
    unbeatable = max(others) < len(play) or _beats_all_unseen(view, play)
    if unbeatable and combination(set(view.hand) - set(play)):
        return Hint(play, Why.SURE_WIN)
    if 1 in others and len(play) > 1 and not view.public.top:
        return Hint(play, Why.STOPS_LAST_CARD)
    if unbeatable:
        return Hint(play, Why.UNBEATABLE)
    after = multiplier(view.public.rules, len(view.hand) - len(play))
    worst = max(
        multiplier(view.public.rules, len(view.hand) - len(move or ())) for move in view.legal()
    )
    if min(others) <= 3 and after < worst:
        return Hint(play, Why.CUTS_PENALTY, after)
    return None


def _beats_all_unseen(view: SeatView, play: Combination) -> bool:
    hidden = unseen(view)
    cards = tuple(card for card in deck(4) if hidden >> bit_of(card) & 1)
    if len(play) == 5 and len(cards) > _FEW_UNSEEN:
        return False
    return not any(
        rival.beats(play) for rival in combinations_in(cards, len(play), view.public.rules.ranking)
    )


def _reason_from_hand(view: SeatView, play: Combination) -> Hint | None:
    left = _plays_left(view)
    if view.public.top:
        weaker = [other for other in left if play.beats(other)]
        if not weaker:
            return Hint(play, Why.WEAKEST_ANSWER)
        if all(left[other] > left[play] for other in weaker):
            return Hint(play, Why.KEEPS_COMBINATIONS)
        return None
    if left[play] == min(left.values()) < max(left.values()):
        return Hint(play, Why.FEWEST_PLAYS, left[play])
    return Hint(play, Why.SHEDS_LOWEST) if view.hand[0] in play.cards else None


def _plays_left(view: SeatView) -> dict[Combination, int]:
    """For each legal play, the fewest plays that the rest of the hand divides into."""
    fives = {mask_of(play) for play in combinations_in(view.hand, 5, view.public.rules.ranking)}

    @cache  # freed with this call
    def fewest(cards: int) -> int:
        suits = [cards >> suit & RANKS for suit in range(4)]
        # Four of a kind is no play, so it takes two.
        ranks = suits[0] | suits[1] | suits[2] | suits[3]
        sets = ranks.bit_count() + (suits[0] & suits[1] & suits[2] & suits[3]).bit_count()
        within = fives if cards.bit_count() > 5 else fives & {cards}
        return min([sets, *(1 + fewest(cards ^ five) for five in within if five & cards == five)])

    hand = mask_of(view.hand)
    return {play: fewest(hand ^ mask_of(play)) for play in view.plays()}
