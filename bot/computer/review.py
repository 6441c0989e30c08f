"""The turns of a finished deal at which `hard` would have done clearly better."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.game import Deal, Move, SeatView

MOST_LESSONS = 3


class Lesson(NamedTuple):
    position: int
    """In the deal's `moves`."""
    played: Move
    better: Move
    gain: float
    """In net points, on average over the deals that fit what the player knew."""


def choices(deal: Deal, seat: int) -> Iterator[tuple[SeatView, Move]]:
    """Each turn at which the seat had a choice: what it saw then, and what it played."""
    earlier = deal.rewound(0)
    for move in deal.public.moves:
        view = earlier.on_turn()
        if view.seat == seat and len(view.legal()) > 1:
            yield view, move
        earlier = earlier.after([move])


def lesson(view: SeatView, played: Move) -> Lesson | None:
    from bot.computer.hard.search import clear_gain, search  # loads numpy

    better = search(view, for_match=False).move
    gain = None if better == played else clear_gain(view, better, played)
    return None if gain is None else Lesson(len(view.public.moves), played, better, gain)


def top_lessons(lessons: Iterable[Lesson | None]) -> list[Lesson]:
    """The few with the most to gain, in the order of play."""
    by_gain = sorted(filter(None, lessons), key=lambda found: -found.gain)
    return sorted(by_gain[:MOST_LESSONS], key=lambda found: found.position)
