"""Who sits with whom in a round."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations

REACH = 16
"""How many places up or down the standings someone may be moved to avoid a repeat meeting."""


def table_sizes(people: int, seats: int) -> list[int]:
    """The fewest tables, as even as can be. Computers fill the gaps, which come last.

    >>> table_sizes(22, 4), table_sizes(5, 4)
    ([4, 4, 4, 4, 3, 3], [3, 2])
    """
    tables = math.ceil(people / seats)
    each, fuller = divmod(people, tables)
    return [each + (table < fuller) for table in range(tables)]


def group(ranked: Sequence[int], seats: int, earlier: Iterable[Sequence[int]]) -> list[list[int]]:
    """Neighbours in `ranked` sit together, except where a swap spares a repeat of `earlier` tables.

    A short table is a bye. It goes to those who have met the fewest computers, the lowest first.
    Of the swaps that keep to that and spare the most, the one between the nearest neighbours is
    made, until none spares any.
    """
    met: Counter[tuple[int, ...]] = Counter()
    computers: Counter[int] = Counter()
    for played in earlier:
        met.update(permutations(played, 2))
        computers.update(dict.fromkeys(played, seats - len(played)))
    sizes = table_sizes(len(ranked), seats)
    byes = sum(size for size in sizes if size < sizes[0])
    most_met_first = sorted(ranked, key=lambda entrant: -computers[entrant])
    short = set(most_met_first[len(ranked) - byes :])
    table_at = [table for table, size in enumerate(sizes) for _ in range(size)]
    places = [[at for at, own in enumerate(table_at) if own == t] for t in range(len(sizes))]
    order = sorted(ranked, key=lambda entrant: entrant in short)

    def may_swap(a: int, b: int) -> bool:
        as_fair = (
            sizes[table_at[a]] == sizes[table_at[b]] or computers[order[a]] == computers[order[b]]
        )
        return table_at[a] != table_at[b] and as_fair

    def repeats(entrant: int, at: int) -> int:
        """With the others at the table, if this entrant had that place."""
        return sum(met[entrant, order[other]] for other in places[table_at[at]] if other != at)

    def spared(a: int, b: int) -> int:
        now = repeats(order[a], a) + repeats(order[b], b)
        return now - repeats(order[a], b) - repeats(order[b], a)

    improved = True
    while improved:
        improved = False
        for at in (at for at in range(len(order)) if repeats(order[at], at)):
            near = range(max(0, at - REACH), min(len(order), at + REACH + 1))
            swaps = [(spared(at, b), -abs(at - b), b) for b in near if may_swap(at, b)]
            gain, _, other = max(swaps, default=(0, 0, at))
            if gain > 0:
                order[at], order[other], improved = order[other], order[at], True
    return [[order[at] for at in table] for table in places]
