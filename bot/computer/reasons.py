"""Choose a reason: of the facts against a move, one that goes with what its playouts suffered.

Nothing here is told which of the two moves scored more, so it can be run with them swapped.
"""

from collections.abc import Mapping
from typing import NamedTuple

from bot.computer.evidence import Evidence, Outcome
from bot.computer.faults import Explanation, Fault, faults
from bot.game import Move, SeatView

LEAST_SHARE = 1 / 3
"""Of the points that the weightiest setback accounts for. One with less is not cited."""

_CERTAIN = (Fault.MISSES_GOING_OUT, Fault.MISSES_SURE_WIN)
_WORSE_HAND = (Outcome.WENT_OUT, Outcome.CARDS_LEFT, Outcome.MULTIPLIED)
_LESS_STRENGTH = (Outcome.GOT_LEAD, Outcome.WENT_OUT)
_LOST_TRICK = (Outcome.GOT_LEAD, Outcome.WENT_OUT, Outcome.OTHERS_CARDS_LEFT)
LEADS_TO: Mapping[Fault, tuple[Outcome, ...]] = {
    Fault.LETS_LAST_CARD_OUT: (Outcome.THREAT_WENT_OUT,),
    Fault.STAYS_ABOVE_MULTIPLIER: (Outcome.MULTIPLIED,),
    Fault.KEEPS_DOUBLING_TWO: (Outcome.MULTIPLIED,),
    Fault.LEAVES_TRICK: (Outcome.THREAT_WENT_OUT, Outcome.GOT_LEAD),
    Fault.BREAKS_COMBINATION: _WORSE_HAND,
    Fault.SPENDS_LAST_SURE_LEAD: _LESS_STRENGTH,
    Fault.MISSES_SURE_LEAD: _LOST_TRICK,
    Fault.LEAVES_MORE_PLAYS: _WORSE_HAND,
    Fault.LEADS_TOO_FEW: (Outcome.THREAT_WENT_OUT,),
    Fault.SPENDS_HIGH_CARDS: _LESS_STRENGTH,
    Fault.STRANDS_CARDS: _WORSE_HAND,
    Fault.EASY_TO_BEAT: _LOST_TRICK,
    Fault.WEAKER_KIND: _LOST_TRICK,
    Fault.SHEDS_FEWER: (Outcome.CARDS_LEFT, Outcome.MULTIPLIED),
    Fault.KEEPS_LOWEST: (Outcome.WENT_OUT,),
    Fault.OVERPAYS: _LESS_STRENGTH,
    Fault.UNEXPLAINED: tuple(Outcome),
}
"""How each fault would show in the playouts if it mattered, the most direct way first."""


class Reason(NamedTuple):
    fact: Explanation
    evidence: Evidence | None = None
    """A missed win needs none."""

    @property
    def is_given(self) -> bool:
        return self.fact.fault is not Fault.UNEXPLAINED or self.evidence is not None


def against(
    view: SeatView, accused: Move, other: Move, setbacks: Mapping[Evidence, float]
) -> Reason:
    """`setbacks` are the accused move's, each with the points that it accounts for."""
    least = LEAST_SHARE * max(setbacks.values(), default=0)
    weighty = [each for each, points in setbacks.items() if points >= least]
    no_fact = Explanation(Fault.UNEXPLAINED)
    for fact in (*faults(view, accused, other), no_fact):
        if fact.fault in _CERTAIN:
            return Reason(fact)
        for outcome in LEADS_TO[fact.fault]:
            for each in weighty:
                same_seat = None in (fact.seat, each.seat) or fact.seat == each.seat
                if each.outcome is outcome and same_seat:
                    return Reason(fact, each)
    return Reason(no_fact)
