from dataclasses import replace

import numpy as np
import pytest

from bot.computer.hard import search
from bot.computer.levels import Level
from bot.computer.players import choose
from bot.computer.review import Lesson, choices, lesson, top_lessons
from bot.game import Rules
from tests.computer.positions import TAIWAN, decisions, random_deal


def test_each_choice_is_seen_as_the_player_saw_it():
    *positions, finished = random_deal(Rules(), 0, leader=2)
    turns = list(choices(finished, 1))
    assert turns
    for view, played in turns:
        position = len(view.public.moves)
        assert view == positions[position].view(1)
        assert played == finished.public.moves[position]


@pytest.mark.parametrize("rules", [Rules(), replace(TAIWAN, players=3)])
def test_random_play_has_lessons_and_each_names_the_hard_move(rules, monkeypatch):
    monkeypatch.setattr(search, "REVIEW_GUESSES", 100)
    *positions, finished = random_deal(rules, 1)
    lessons = top_lessons(lesson(*turn) for turn in choices(finished, 0))
    assert lessons
    for found in lessons:
        assert found.better == choose(Level.HARD, positions[found.position].on_turn())
        assert found.better != found.played
        assert found.gain > 1


def test_the_hard_move_needs_no_lesson():
    view = next(random_deal(Rules(), 2, leader=0)).on_turn()
    assert lesson(view, choose(Level.HARD, view)) is None


def test_the_three_greatest_gains_are_kept_in_the_order_of_play():
    lessons = [Lesson(position, None, None, gain) for position, gain in enumerate([3, 1, 2, 9])]
    assert [found.position for found in top_lessons([None, *lessons])] == [0, 2, 3]


@pytest.mark.parametrize(
    ("gains", "reported"),
    [([1, 3], 2), ([-28, 32], None), ([0, 1], None)],
    ids=["steady", "luck", "trifling"],
)
def test_only_a_clear_gain_is_reported(monkeypatch, gains, reported):
    nets = np.array([gains * 150, [0] * 300])
    monkeypatch.setattr(search, "simulate", lambda *_, **__: nets)
    view = decisions(Rules(), 2)[0].on_turn()
    assert search.clear_gain(view, *view.legal()[:2]) == reported
