"""A deal's moves, a line for each."""

from collections.abc import Sequence

from bot.game import PublicView
from bot.languages import Language
from bot.screens import formatting


def lines(deal: PublicView, start: int, names: Sequence[str], say: Language) -> list[str]:
    """The moves from position `start` on. Forced passes share the line of the play before."""
    result: list[str] = []
    passers: list[str] = []
    # Backwards, so that each play finds the passes that followed it already gathered.
    for position in reversed(range(start, len(deal.moves))):
        move, name = deal.moves[position], names[deal.seat_of(position)]
        if move is not None:
            result.append(f"{name} {formatting.play(move)}{_forced_passes(deal, passers, say)}")
            passers = []
        elif deal.rules.must_beat:
            passers.insert(0, name)
        else:
            result.append(say("{name} passed", name=name))
    return result[::-1]


def _forced_passes(deal: PublicView, passers: list[str], say: Language) -> str:
    if not passers:
        return ""
    if len(passers) == deal.rules.players - 1:
        return formatting.DOT + say("nobody can beat it")
    return formatting.DOT + say("{names} cannot beat", names=formatting.comma_list(passers, say))


def last_move_of(deal: PublicView, seat: int | None = None) -> int:
    """The position of the latest move that a seat (or any) chose to make, or else 0."""
    first, step = (0, 1) if seat is None else (seat - deal.leader, deal.rules.players)
    for position in reversed(range(first % step, len(deal.moves), step)):
        if deal.moves[position] is not None or not deal.rules.must_beat:
            return position
    return 0
