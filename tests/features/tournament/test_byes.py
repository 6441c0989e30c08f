"""A table with more computers than the others is a bye, and goes round."""

from collections import Counter
from random import Random

import pytest

from bot.features.tournament.grouping import group


@pytest.mark.parametrize("shuffled", [False, True])
@pytest.mark.parametrize(
    ("people", "seats"), [(5, 4), (7, 4), (10, 4), (11, 4), (13, 4), (22, 4), (199, 4), (8, 3)]
)
def test_nobody_has_a_second_bye_before_everyone_has_had_one(people, seats, shuffled):
    ranked, earlier, random = list(range(people)), [], Random(people)
    byes = Counter(dict.fromkeys(ranked, 0))
    for _ in range(6):
        if shuffled:
            random.shuffle(ranked)
        tables = group(ranked, seats, earlier)
        assert sorted(each for table in tables for each in table) == sorted(ranked)
        earlier += tables
        byes.update(each for table in tables if len(table) < len(tables[0]) for each in table)
        assert max(byes.values()) - min(byes.values()) <= 1


def test_the_first_bye_goes_to_the_last_in_the_standings():
    assert group(range(7), 4, []) == [[0, 1, 2, 3], [4, 5, 6]]
