"""Daily deals are scored against `normal`, so its moves with four players may never change.

`normal_with_four.jsonl` holds deals that it played from every seat. Never record them again.
"""

import itertools
import json
from pathlib import Path

import pytest

from bot.computer.levels import Level
from bot.computer.players import choose
from bot.game import PRESETS, replay

LINES = Path(__file__).with_name("normal_with_four.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("preset", PRESETS)
def test_normal_moves_with_four_players_as_it_always_has(preset):
    records = [each for each in map(json.loads, LINES) if each["rules"]["preset"] == preset]
    assert records
    for record in records:
        for before, after in itertools.pairwise(replay(record)):
            assert choose(Level.NORMAL, before.on_turn()) == after.deal.public.moves[-1]
