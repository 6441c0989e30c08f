import pytest

from bot.game.presets import PRESETS
from tests.support.chaos import Chaos


@pytest.mark.slow
async def test_a_short_run_of_chaos_breaks_no_promise(tmp_path):
    # On a busy machine, endless kills this close would leave no time to play between restarts.
    chaos = Chaos(tmp_path, seed=1, speed=30, seconds_between_kills=3, kills=4, longest=2)
    assert await chaos.run(matches=6, at_once=6) == []
    assert [chaos.tally[f"matches, {preset}"] for preset in PRESETS] == [1] * 6
    assert min(chaos.tally["matches of 3"], chaos.tally["matches of 4"]) >= 1
    for happened in ("passes, chosen", "passes, locked", "automatic passes announced"):
        assert chaos.tally[happened] >= 1
    assert chaos.tally["kills"] >= 1
