"""A deal's moves, a line for each."""

from collections.abc import Sequence

from bot.game import PublicView
from bot.game.views import PassKind
from bot.languages import Language
from bot.screens import formatting
from bot.tables.passing import was_forced


def lines(
    deal: PublicView, start: int, names: Sequence[str], say: Language, most: int | None = None
) -> list[str]:
    """The last `most` moves from position `start` on. Forced passes share the line before."""
    result: list[str] = []
    forced: list[int] = []
    # Backwards, so that each move finds the passes that followed it already gathered.
    for position in reversed(range(start, len(deal.moves))):
        if len(result) == most:
            break
        if was_forced(deal, position):
            forced.insert(0, position)
            continue
        move, name = deal.moves[position], names[deal.seat_of(position)]
        if move:
            line = f"{name} {formatting.BOMB * move.is_bomb}{formatting.play(move)}"
        else:
            line = say("{name} passed", name=name)
        note = _forced_passes(deal, forced, names, say) if forced else ""
        result.append(line + formatting.DOT + note if note else line)
        forced = []
    return result[::-1]


def _forced_passes(
    deal: PublicView, positions: list[int], names: Sequence[str], say: Language
) -> str:
    """A seat that is locked out has said its pass already, and may well hold an answer."""
    unable = [at for at in positions if deal.pass_kind(at) is not PassKind.LOCKED]
    if len(positions) == deal.rules.players - 1:
        return say("nobody can beat it") if unable == positions else say("nobody may answer")
    passers = formatting.comma_list((names[deal.seat_of(at)] for at in unable), say)
    return say("{names} cannot beat", names=passers) if unable else ""


def last_move_of(deal: PublicView) -> int:
    """The position of the latest move that has a line of its own, or else 0."""
    return next((at for at in reversed(range(len(deal.moves))) if not was_forced(deal, at)), 0)


def last_play_of(deal: PublicView, seat: int | None = None) -> int:
    """The position of a seat's (or anyone's) latest play, or else 0."""
    first, step = (0, 1) if seat is None else (seat - deal.leader, deal.rules.players)
    positions = reversed(range(first % step, len(deal.moves), step))
    return next((at for at in positions if deal.moves[at]), 0)
