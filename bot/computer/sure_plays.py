"""Plays that nobody can beat, however the unseen cards lie."""

from collections.abc import Iterator
from functools import cache

from bot.computer.masks import mask_of
from bot.game import Combination, SeatView
from bot.game.combinations import can_answer, combinations_in


def is_unbeatable(view: SeatView, play: Combination, now: bool = True) -> bool:
    """Played `now`, it need not fear the seats that are locked out. At a later lead it must."""
    public = view.public
    others = [seat for seat in range(public.rules.players) if seat != view.seat]
    counts = [public.counts[seat] for seat in others if not (now and public.locked_out(seat))]
    return not can_answer(view.unseen, play, public.rules.ranking, max(counts, default=0))


def sure_finish(view: SeatView) -> Combination | None:
    """The first of a series of plays that empties the hand before anyone else can play a card.

    No other line scores more, since the others keep every card that they hold.
    """
    return next(sure_finishes(view), None)


def sure_finishes(view: SeatView) -> Iterator[Combination]:
    """Every play that begins such a series, the longest and strongest first."""
    ranking = view.public.rules.ranking
    held = [play for size in ranking.sizes for play in combinations_in(view.hand, size, ranking)]
    plays = {mask_of(play, ranking) for play in held}
    sure: list[int] = []

    @cache  # freed with this call
    def finishes(cards: int) -> bool:
        return cards in plays or any(finishes(cards ^ p) for p in sure if may_lead(p, cards))

    def may_lead(play: int, cards: int) -> bool:
        too_low = view.guards_last_card and play.bit_count() == 1 and 2 * play <= cards
        return play & cards == play and not too_low

    for size in ranking.sizes:
        for play in reversed(combinations_in(view.hand, size, ranking)):
            if is_unbeatable(view, play, now=False):
                sure.append(mask_of(play, ranking))
            elif not (ranking.bombs and size == 5):
                break  # whatever beats this play beats the weaker ones too
    hand = mask_of(view.hand, ranking)
    for play in reversed(view.plays()):
        rest = hand ^ mask_of(play, ranking)
        if not rest or (finishes(rest) and is_unbeatable(view, play)):
            yield play
