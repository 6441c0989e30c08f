from tests.support.chaos import Chaos


async def test_a_short_run_of_chaos_breaks_no_promise(tmp_path):
    chaos = Chaos(tmp_path, seed=1, speed=30, seconds_between_kills=3, longest=2)
    assert await chaos.run(matches=4, at_once=4) == []
    assert chaos.tally["matches"] == 4
    assert chaos.tally["kills"] >= 1
