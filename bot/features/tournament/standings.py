"""Points and places, from the nets of the rounds that are over."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from bot.features.tournament.tournament import Round, Tournament

PLACE_POINTS = (4, 3, 2, 1)


class Standing(NamedTuple):
    place: int
    """Those who cannot be told apart share one."""
    entrant: int
    points: float
    net: int
    final_net: int | None = None
    """For a finalist, once the final is over."""


def points_for(nets: Sequence[int]) -> list[float]:
    """Each seat's points at one table. Equal nets share those of the places that they cover.

    >>> points_for([5, -2, 5, -8])
    [3.5, 2.0, 3.5, 1.0]
    """
    ranked = list(zip(sorted(nets, reverse=True), PLACE_POINTS, strict=False))
    return [sum(p for other, p in ranked if other == net) / nets.count(net) for net in nets]


def results_of(played: Round) -> dict[int, tuple[float, int]]:
    """Each entrant's points and net. A computer takes a place at its table, and no more."""
    return {
        entrant: (points, net)
        for table in played.tables
        for entrant, points, net in zip(
            table.entrants, points_for(table.nets), table.nets, strict=False
        )
    }


def standings(tournament: Tournament, rounds: int | None = None) -> list[Standing]:
    """Everyone who has played a round and has not been removed, after so many rounds or all.

    Among equals, the earlier entrant is listed first. At the end the champion is the best of those
    who may take the title, and goes above any who may not.
    """
    points: dict[int, float] = defaultdict(float)
    nets: dict[int, int] = defaultdict(int)
    final: dict[int, int] = {}
    for played in tournament.rounds[: tournament.rounds_over if rounds is None else rounds]:
        for entrant, (earned, net) in results_of(played).items():
            if played.final:
                final[entrant] = net
            else:
                points[entrant] += earned
                nets[entrant] += net
    ranks = {
        entrant: (0, -final[entrant], 0) if entrant in final else (1, -earned, -nets[entrant])
        for entrant, earned in sorted(points.items())
        if tournament.entrants[entrant].ranked
    }
    if tournament.ending and rounds in (None, tournament.rounds_over):
        contenders = [entrant for entrant in ranks if tournament.entrants[entrant].contends]
        best = min((ranks[entrant] for entrant in contenders), default=None)
        ranks |= {entrant: (-1, 0, 0) for entrant in contenders if ranks[entrant] == best}
    places: dict[object, int] = {}
    return [
        Standing(places.setdefault(ranks[e], at), e, points[e], nets[e], final.get(e))
        for at, e in enumerate(sorted(ranks, key=ranks.__getitem__), 1)
    ]
