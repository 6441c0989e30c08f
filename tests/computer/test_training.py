import json
from pathlib import Path

import numpy as np
import pytest
from hatchling.builders.wheel import WheelBuilder

from bot.computer import planner
from bot.computer.hard import training
from bot.computer.hard.evaluator import WEIGHTS, WEIGHTS_FOR_TWO, Evaluator
from bot.game import PRESETS, Rules
from bot.game.presets import SET_BY_PRESETS
from bot.game.rules import CHOICES


@pytest.mark.slow
def test_a_little_training_saves_weights_that_play_better(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "schedule", lambda _: [Rules()] * 2)
    monkeypatch.setattr(training, "STAGES", [training.Stage(1, 0.004, 0.004)])
    monkeypatch.setattr(training, "IMITATED_ROUNDS", 1)
    training.train(seed=1, jobs=1, out=tmp_path)
    before = training.strength(training.untrained(np.random.default_rng(1)), Rules())
    assert training.strength(Evaluator.load(tmp_path / WEIGHTS.name), Rules()) > before + 1

    def shapes(path):
        return [(len(first), len(second)) for first, second, _ in json.loads(path.read_text())]

    assert shapes(tmp_path / planner.WEIGHTS.name) == shapes(planner.WEIGHTS)


def test_training_meets_every_preset_and_every_option_that_the_evaluator_is_told_of():
    random = np.random.default_rng(0)
    met = {rules for _ in range(200) for rules in training.schedule(random)}
    assert met >= {Rules.of({"preset": name, "players": n}) for name in PRESETS for n in (3, 4)}
    for option in SET_BY_PRESETS:
        assert {getattr(rules, option) for rules in met} == set(CHOICES[option])


@pytest.mark.slow
def test_training_for_two_meets_every_preset_and_writes_only_their_weights(tmp_path, monkeypatch):
    random = np.random.default_rng(0)
    met = {rules for _ in range(50) for rules in training.schedule_for_two(random)}
    assert met >= {Rules.of({"preset": name, "players": 2}) for name in PRESETS}
    assert {rules.players for rules in met} == {2}

    monkeypatch.setattr(training, "schedule_for_two", lambda _: [Rules(players=2)])
    monkeypatch.setattr(training, "STAGES_FOR_TWO", [training.Stage(1, 0.001, 0.001)])
    monkeypatch.setattr(training, "IMITATED_ROUNDS", 1)
    training.train(jobs=1, out=tmp_path, two=True)
    written = {path.name for path in tmp_path.iterdir()}
    assert written == {WEIGHTS_FOR_TWO.name, planner.WEIGHTS_FOR_TWO.name}


def test_the_wheel_holds_the_weights():
    files = WheelBuilder(str(Path(__file__).parents[2])).recurse_included_files()
    weights = {WEIGHTS, WEIGHTS_FOR_TWO, planner.WEIGHTS, planner.WEIGHTS_FOR_TWO}
    assert weights <= {Path(file.path) for file in files}
