"""A platform's stamps, read by our clock, never make prompt input look late."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.timestamps import MINUTES_KEPT, Timestamps
from tests.support.clocks import ManualClock


@pytest.fixture
def clock():
    return ManualClock(10_000.0)


@pytest.fixture
def timestamps(clock):
    """Calibrated on a platform whose clock is 500 seconds ahead."""
    timestamps = Timestamps(clock, resolution=1.0)
    timestamps.calibrate(10_500, asked_at=10_000)
    return timestamps


def test_with_nothing_to_go_by_a_stamp_means_now(clock):
    assert Timestamps(clock, resolution=1.0).latest(5) == clock.now()


def test_an_old_stamp_is_read_by_our_clock_and_rounded_up(timestamps):
    assert timestamps.latest(10_300) == 9_801


def test_no_stamp_is_read_as_the_future(clock, timestamps):
    assert timestamps.latest(10_500) == timestamps.latest(99_999) == clock.now()


def test_a_slow_reply_does_not_loosen_the_estimate(clock, timestamps):
    clock.advance(90)
    timestamps.calibrate(10_500, asked_at=10_000)
    assert timestamps.latest(10_510) == 10_011


def test_a_backlog_after_a_long_outage_keeps_its_age(clock, timestamps):
    clock.advance(86_400)
    stamps = range(10_500, 20_500, 100)
    assert [timestamps.latest(stamp) for stamp in stamps] == [stamp - 499 for stamp in stamps]


@pytest.mark.parametrize("jump", [300, -300])
def test_one_reply_makes_up_for_a_clock_that_was_set(clock, timestamps, jump):
    clock.advance(jump)
    timestamps.calibrate(10_500, asked_at=clock.now())
    assert timestamps.latest(10_490) == clock.now() - 9


def test_drift_is_followed_without_any_reply(clock, timestamps):
    for minute in range(1, MINUTES_KEPT + 1):
        clock.advance(60)
        latest = timestamps.latest(10_500 + 60 * minute - 5)
    assert latest == clock.now()


seconds = st.integers(0, 8 * 200).map(lambda eighths: eighths / 8)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(-9999, 9999), st.lists(st.tuples(st.booleans(), seconds, seconds)))
def test_nothing_is_read_as_earlier_than_it_was_written(skew, steps):
    clock = ManualClock()
    timestamps = Timestamps(clock, resolution=1.0)
    for is_reply, before, after in steps:
        asked_at = clock.now()
        clock.advance(before)
        written, stamp = clock.now(), math.floor(clock.now() + skew / 8)
        clock.advance(after)
        if is_reply:
            timestamps.calibrate(stamp, asked_at)
        else:
            assert written <= timestamps.latest(stamp) <= clock.now()
