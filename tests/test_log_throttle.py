from types import SimpleNamespace

from bot.log_throttle import LogThrottle


def allowed(*lines):
    """Each line is a time and a kind."""
    times = iter(at for at, _ in lines)
    throttle = LogThrottle(SimpleNamespace(now=times.__next__), 60)
    return [at for at, kind in lines if throttle.allows(kind)]


def test_each_kind_of_line_is_logged_once_in_an_interval():
    assert allowed((0, "a"), (1, "b"), (59, "a"), (60, "a"), (60.5, "b"), (119, "a")) == [0, 1, 60]


def test_a_clock_that_is_set_back_does_not_silence_the_log():
    assert allowed((5000, "a"), (10, "a"), (11, "a")) == [5000, 10]
