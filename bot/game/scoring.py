"""What the cards left at the end of a deal cost, and when the totals end a match."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.game.rules import Rules


class Score(NamedTuple):
    """Each seat's penalty and net, for one deal or summed over several."""

    penalty: tuple[int, ...]
    net: tuple[int, ...]

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats with the highest net."""
        return tuple(seat for seat, net in enumerate(self.net) if net == max(self.net))


def multiplier(cards_left: int) -> int:
    if cards_left <= 7:
        return 1
    if cards_left <= 9:
        return 2
    return 3 if cards_left <= 12 else 4


def score_deal(rules: Rules, cards_left: Sequence[int]) -> Score:
    """
    >>> score_deal(Rules(scoring="pairwise"), [0, 3, 5, 8])
    Score(penalty=(0, 3, 5, 16), net=(24, 12, 4, -40))
    """
    penalty = tuple(left * multiplier(left) for left in cards_left)
    if rules.scoring == "pairwise":
        return Score(penalty, tuple(sum(other - own for other in penalty) for own in penalty))
    return Score(penalty, tuple(-own if own else sum(penalty) for own in penalty))


def total(rules: Rules, scores: Sequence[Score]) -> Score:
    seats = range(rules.players)
    return Score(
        tuple(sum(score.penalty[seat] for score in scores) for seat in seats),
        tuple(sum(score.net[seat] for score in scores) for seat in seats),
    )


def toward_cap(rules: Rules, totals: Score) -> tuple[int, ...]:
    """Each seat's total of the kind that the cap counts."""
    return totals.penalty if rules.cap_on == "penalty" else totals.net


def ends_match(rules: Rules, scores: Sequence[Score]) -> bool:
    if rules.deals is not None and len(scores) >= rules.deals:
        return True
    return rules.cap is not None and max(toward_cap(rules, total(rules, scores))) >= rules.cap
