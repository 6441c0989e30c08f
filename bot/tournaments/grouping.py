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

    Of the swaps that spare the most, the one between the nearest neighbours is made, until none
    spares any.
    """
    met = Counter(pair for table in earlier for pair in permutations(table, 2))
    sizes = table_sizes(len(ranked), seats)
    table_at = [table for table, size in enumerate(sizes) for _ in range(size)]
    places = [[at for at, own in enumerate(table_at) if own == t] for t in range(len(sizes))]
    order = list(ranked)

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
            swaps = [(spared(at, b), -abs(at - b), b) for b in near if table_at[b] != table_at[at]]
            gain, _, other = max(swaps, default=(0, 0, at))
            if gain > 0:
                order[at], order[other], improved = order[other], order[at], True
    return [[order[at] for at in table] for table in places]
