from bot.computer import pool
from tests.cli.test_terminal import TO_THE_RESULT, pytestmark, sit  # noqa: F401


async def test_a_review_is_read_and_stepped_through_by_key(sit, monkeypatch):  # noqa: F811
    monkeypatch.setattr(pool, "LOWEST_PRIORITY", 0)  # Or a busy machine would starve it.
    shown = await sit("4d", *TO_THE_RESULT, "review", "b", "next", "/stats")
    lesson = shown.partition("Review of deal 1 · mistake 1 of")[2]
    assert "To lead, you held:\n♦4 ♣5" in lesson
    assert "Played: ♦4\nBetter: ♦4 " in lesson
    assert "[retry] Try again from here   [b] See all hands" in lesson
    assert "points · better: ♦4 " in lesson
    assert "Lost to mistakes" in lesson
