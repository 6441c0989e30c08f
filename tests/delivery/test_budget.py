from hypothesis import given
from hypothesis import strategies as st

from bot.delivery.budget import Budget, Priority
from bot.platform.messenger import Address, Limits, Window

LIMITS = Limits(Window(10, 1), (Window(20, 60), Window(3, 3)), (Window(3, 3),), spacing=3.5)
GROUP = Address("group")


def spend(budget, address, now):
    budget.begin()
    budget.finish(address, now)


@given(st.lists(st.tuples(st.sampled_from(Priority), st.floats(0, 2)), min_size=30, max_size=80))
def test_no_window_is_ever_overfilled(calls):
    budget, now, made = Budget(LIMITS), 0.0, []
    for priority, gap in calls:
        now += gap
        now += budget.chat_delay(GROUP, priority, now)
        spend(budget, GROUP, now)
        made.append(now)
    for calls, seconds in LIMITS.group:
        assert all(b - a >= seconds - 1e-6 for a, b in zip(made, made[calls:], strict=False))


def test_a_busy_board_leaves_room_for_a_result():
    budget, now = Budget(LIMITS), 0.0
    for _ in range(50):
        now += budget.chat_delay(GROUP, Priority.BOARD, now)
        spend(budget, GROUP, now)
        assert budget.chat_delay(GROUP, Priority.RESULT, now) == 0


def test_under_load_waiting_panels_give_way_to_turns():
    budget = Budget(LIMITS)
    for chat in range(6):
        spend(budget, Address(str(chat), private=True), 0)
    assert budget.overall_delay(Priority.REFRESH, 0.5) > 0
    assert budget.overall_delay(Priority.PROMPT, 0.5) == 0


def test_refreshes_stop_under_steady_load():
    budget = Budget(LIMITS)
    for tick in range(1, 50):
        spend(budget, GROUP, tick / 5)
    assert budget.overall_delay(Priority.BOARD, 11) == 0
    assert budget.overall_delay(Priority.REFRESH, 11) > 0
