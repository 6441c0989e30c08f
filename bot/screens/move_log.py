"""A deal's moves, a line for each."""

from collections.abc import Sequence

from bot.game import PublicView
from bot.languages import Language
from bot.screens import terms


def lines(deal: PublicView, start: int, names: Sequence[str], say: Language) -> list[str]:
    """The moves from position `start` on. Forced passes share the line of the play before."""
    result: list[str] = []
    for position in range(start, len(deal.moves)):
        move, name = deal.moves[position], names[deal.seat_of(position)]
        if move:
            result.append(f"{name} {terms.play(move)}" + _forced_passes(deal, position, names, say))
        elif not deal.rules.must_beat:
            result.append(say("{name} passed", name=name))
    return result


def _forced_passes(deal: PublicView, position: int, names: Sequence[str], say: Language) -> str:
    passers = []
    for later in range(position + 1, len(deal.moves)):
        if deal.moves[later]:
            break
        passers.append(names[deal.seat_of(later)])
    if not (passers and deal.rules.must_beat):
        return ""
    if len(passers) == deal.rules.players - 1:
        return terms.DOT + say("nobody can beat it")
    return terms.DOT + say("{names} cannot beat", names=terms.comma_list(passers, say))


def last_move_of(deal: PublicView, seat: int | None = None) -> int:
    """The position of the latest move that a seat (or any) chose to make, or else 0."""
    chosen = (
        position
        for position in reversed(range(len(deal.moves)))
        if (deal.moves[position] or not deal.rules.must_beat)
        and seat in (None, deal.seat_of(position))
    )
    return next(chosen, 0)
