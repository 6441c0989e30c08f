from bot.throttle import Throttle


def allowed(*lines):
    """Each line is a time and a kind."""
    throttle = Throttle(1, 60)
    return [at for at, kind in lines if throttle.take(kind, at)]


def test_each_kind_of_line_is_logged_once_in_an_interval():
    assert allowed((0, "a"), (1, "b"), (59, "a"), (60, "a"), (60.5, "b"), (119, "a")) == [0, 1, 60]


def test_a_clock_that_is_set_back_does_not_silence_the_log():
    assert allowed((5000, "a"), (10, "a"), (11, "a")) == [5000, 10]


def test_a_burst_is_spent_at_once_and_regained_a_try_at_a_time():
    throttle = Throttle(3, 10)
    taken = [at for at in (0, 0, 0, 0, 9, 10, 11, 20) if throttle.take("Ann", at)]
    assert taken == [
        0,
        0,
        0,
        10,
        20,
    ]
