from pathlib import Path

import numpy as np
from hatchling.builders.wheel import WheelBuilder

from bot.computer import planner
from bot.computer.hard import training
from bot.computer.hard.evaluator import WEIGHTS, Evaluator
from bot.game import Rules


def test_a_round_of_training_saves_weights_that_play_better(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "schedule", lambda _: [Rules()] * 2)
    monkeypatch.setattr(training, "IMITATED_DEALS", 4)
    training.train(rounds=1, rate=0.1, seed=1, normal_rounds=1, out=tmp_path / "weights.npz")
    before = training.strength(training.untrained(np.random.default_rng(1)), Rules())
    assert training.strength(Evaluator.load(tmp_path / "weights.npz"), Rules()) > before + 1


def test_the_wheel_holds_the_weights():
    files = WheelBuilder(str(Path(__file__).parents[2])).recurse_included_files()
    assert {WEIGHTS, planner.WEIGHTS} <= {Path(file.path) for file in files}
