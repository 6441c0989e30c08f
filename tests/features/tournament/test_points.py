"""Points, places, seating and options, with no database."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from bot.features.tournament import entry, rounds
from bot.features.tournament.grouping import REACH, group, table_sizes
from bot.features.tournament.mode import TournamentProblem
from bot.features.tournament.options import choose, parse_tournament_options
from bot.features.tournament.screens.board import board
from bot.features.tournament.screens.posts import post
from bot.features.tournament.screens.standings import standings_page
from bot.features.tournament.standings import points_for, standings
from bot.features.tournament.tournament import (
    Entrant,
    PostKind,
    Round,
    RoundTable,
    Status,
    Tournament,
)
from bot.features.tournament.views import TournamentView
from bot.game import BadRules
from bot.languages import Language
from bot.screens.names import sanitise
from bot.tables.contest import Ending
from bot.tables.options import Options
from bot.tables.participants import Person
from bot.tables.problems import Refused
from tests.support.fitting import assert_fits


def person(number):
    return Person(number + 1, "telegram", str(number), f"P{number}")


def played(*tables, final=False):
    return Round(
        tuple(RoundTable(0, who, 1, nets, True) for who, nets in tables), final, closed=True
    )


def tournament(people, *rounds_played, planned=2):
    entrants = tuple(Entrant(person(n)) for n in range(people))
    blank = Tournament(
        1, 1, choose({}, {})[0], planned_rounds=planned, code="CODE", organiser=None, since=0
    )
    return replace(blank, entrants=entrants, rounds=rounds_played)


@pytest.mark.parametrize(
    ("nets", "points"),
    [
        ((9, -1, -3, -5), [4, 3, 2, 1]),
        ((-3, 9, -3, -3), [2, 4, 2, 2]),
        ((-4, -1, -1, 6), [1, 2.5, 2.5, 4]),
        ((0, 0, 0, 0), [2.5] * 4),
        ((-2, 4, -2), [2.5, 4, 2.5]),
    ],
)
def test_places_earn_4_3_2_1_and_ties_share(nets, points):
    assert points_for(nets) == points


def test_a_computer_takes_a_place_at_its_table_but_none_in_the_standings():
    night = tournament(3, played(((0, 1, 2), (-1, -2, -3, 6))))
    assert [(s.place, s.entrant, s.points) for s in standings(night)] == [
        (1, 0, 3),
        (2, 1, 2),
        (3, 2, 1),
    ]


FIRST = played(((0, 1, 2, 3), (9, -1, -3, -5)), ((4, 5, 6, 7), (20, -1, -9, -10)))


def test_net_breaks_ties_and_equals_share_a_place():
    assert [(s.place, s.entrant) for s in standings(tournament(8, FIRST))] == [
        *((1, 4), (2, 0), (3, 1), (3, 5)),
        *((5, 2), (6, 6), (7, 3), (8, 7)),
    ]


def test_the_final_alone_orders_its_players_above_the_rest():
    final = played(((4, 1, 5, 2), (-9, -9, 3, 15)), final=True)
    night = tournament(8, FIRST, final, planned=1)
    assert [(s.place, s.entrant, s.points) for s in standings(night)[:5]] == [
        *((1, 2, 2), (2, 5, 3), (3, 1, 3), (3, 4, 4)),
        (5, 0, 4),
    ]


def test_whoever_has_gone_gives_up_their_seat_in_the_final_and_only_removal_their_points():
    night = tournament(8, FIRST, planned=1)
    assert rounds.finalists(night) == [4, 0, 1, 5]
    night = night.with_status(4, Status.LEFT).with_status(0, Status.REMOVED)
    assert rounds.finalists(night) == [1, 5, 2, 6]
    assert [s.entrant for s in standings(night)] == [4, 1, 5, 2, 6, 3, 7]


@pytest.mark.parametrize("seats", [3, 4])
def test_any_number_is_seated_once_each_with_the_gaps_spread(seats):
    for people in range(2, 201):
        sizes = table_sizes(people, seats)
        assert sum(sizes) == people > seats * (len(sizes) - 1)
        assert 2 <= min(sizes) >= max(sizes) - 1 <= seats - 1


def test_the_first_round_follows_the_lot_and_later_ones_the_standings():
    lot = [7, 2, 5, 0, 1, 3, 4, 6]
    assert rounds.next_tables(tournament(8), lot) == [lot[:4], lot[4:]]
    tables = [(tuple(range(n, n + 4)), (9, -1, -3, -5)) for n in range(0, 16, 4)]
    second = rounds.next_tables(tournament(17, played(*tables)), range(17))
    assert second[:2] == [[0, 4, 8, 12], [1, 5, 9, 13]]
    assert 16 in second[-1]  # A late entrant has no points yet.


@pytest.mark.parametrize(("people", "unavoidable"), [(8, 4), (16, 0), (22, 0), (200, 0)])
def test_repeat_meetings_are_avoided_without_moving_anyone_far(people, unavoidable):
    ranked = Random(people).sample(range(people), people)
    first = group(ranked, 4, [])
    second = group(ranked, 4, first)
    met = Counter(frozenset(pair) for table in first + second for pair in combinations(table, 2))
    assert sum(times - 1 for times in met.values()) == unavoidable
    order = [entrant for table in second for entrant in table]
    assert sorted(order) == sorted(ranked)
    moved = [abs(order.index(entrant) - at) for at, entrant in enumerate(ranked)]
    assert sum(moved) / people < REACH / 2


def test_the_201st_entrant_is_refused_and_a_withdrawal_makes_room():
    full = tournament(200)
    with pytest.raises(Refused) as refused:
        entry.enter(full, 0, person(200), None)
    assert refused.value.problem is TournamentProblem.TOURNAMENT_FULL
    assert len(entry.enter(entry.drop_out(full, 0, 7), 0, person(200), None).playing) == 200


def test_options_follow_the_chats_game_but_not_its_cap_clock_or_seats():
    last = Options().amended({"preset": "taiwan", "players": "3", "clock": "none", "cap": "100"})
    options, planned = choose(last.values(), {})
    assert (options.preset, options.clock, planned) == ("taiwan", 60, 3)
    assert (options.rules.players, options.rules.cap, options.rules.deals) == (4, None, 3)


@pytest.mark.parametrize(
    "text",
    ["hk rounds=5 deals=2", "rounds 5 deals 2 香港", "HK 5 rounds, 2 deals", "港式 5回合 2局"],
)
def test_options_are_read_as_people_write_them(text):
    options, planned = choose({}, parse_tournament_options(text))
    assert (options.preset, planned, options.rules.deals) == ("hong_kong", 5, 2)


def test_a_lone_number_and_a_singular_mean_the_rounds():
    assert [parse_tournament_options(text) for text in ("3", "round=3")] == [{"rounds": "3"}] * 2


@pytest.mark.parametrize(
    "text", ["rounds=0", "rounds=11", "rounds", "cap=50", "50", "clock=none", "deals=none", "tea"]
)
def test_an_impossible_option_is_refused(text):
    with pytest.raises((Refused, BadRules)):
        choose({}, parse_tournament_options(text))


@pytest.mark.parametrize("say", Language)
def test_every_screen_of_200_people_with_the_longest_names_fits(say):
    crowd = tournament(200, planned=1)
    longest = (replace(e.person, name=sanitise("_" * 99)) for e in crowd.entrants)
    crowd = replace(crowd, id=999_999_999, entrants=tuple(map(Entrant, longest)))
    level = played(*((tuple(range(n, n + 4)), (-999,) * 4) for n in range(0, 200, 4)))
    playing = replace(crowd, rounds=(level, replace(level, closed=False)), planned_rounds=2)
    resting = replace(crowd, rounds=(level,))
    for state in (crowd, playing, resting, replace(resting, ending=Ending.FINISHED)):
        view = TournamentView(state)
        called = dict.fromkeys(range(67 * bool(state.current)), "9" * 19)
        assert_fits(board(view, say, called))
        assert len(board(view, say, called).mentions) == len(called)
        assert_fits(standings_page(view, 150, None, "f" * 16, say))
        for kind, reader in product(PostKind, (None, 150)):
            assert_fits(post(kind, view, reader, say))
