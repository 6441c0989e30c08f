"""`chudadi analyse --review`: the lessons that each seat's player would be shown in a chat."""

from collections.abc import Iterable, Iterator
from typing import Any

from bot.computer import review
from bot.game import Deal, Match
from bot.game.cards import codes_of
from bot.game.presets import DEFAULT_PRESET
from bot.game.records import move_code
from bot.languages import Language
from bot.screens import fault_sentences

SeatReview = dict[str, Any]


def of_deals(deals: Iterable[Match]) -> list[list[SeatReview]]:
    """By finished deal, and then by seat."""
    finished = (match for match in deals if match.deal.public.winner is not None)
    return [[_of_seat(match, seat) for seat in range(match.rules.players)] for match in finished]


def _of_seat(match: Match, seat: int) -> SeatReview:
    choices = review.choices(match.deal, seat, match.scores[:-1])
    found = list(filter(None, (review.lesson(*choice) for choice in choices)))
    return {"lost": review.points_lost(found), "lessons": list(map(review.lesson_record, found))}


def transcript(deal: Deal, seats: list[SeatReview]) -> Iterator[str]:
    names = [f"Seat {seat}" for seat in range(len(seats))]
    for name, seat in zip(names, seats, strict=True):
        lost = f"about {seat['lost']:.1f} points lost" if seat["lessons"] else "no clear mistake"
        yield f"  Review of {name.lower()}: {lost}"
        for record in seat["lessons"]:
            yield from _lesson(review.read_lesson(record, deal.public.rules), deal, names)


def _lesson(lesson: review.Lesson, deal: Deal, names: list[str]) -> Iterator[str]:
    then = deal.rewound(lesson.position).on_turn()
    public = then.public
    task = f"to beat {move_code(public.top)}" if public.top else "to lead"
    counts = ", ".join(f"seat {s}: {n}" for s, n in enumerate(public.counts) if s != then.seat)
    why = fault_sentences.reason(lesson, public, names, DEFAULT_PRESET, Language.ENGLISH, codes_of)
    verdict = f"a {lesson.severity}, about {lesson.cost:.1f} points"
    yield f"    Move {lesson.position + 1}, {task}: {verdict}"
    yield f"      Held {codes_of(then.hand)}. Cards left: {counts}"
    yield f"      Played {move_code(lesson.played)}. Better: {move_code(lesson.better)}"
    yield f"      {why}"
