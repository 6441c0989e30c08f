"""The analysis board's data and its puzzles, as a page's socket has them."""

import asyncio
import json
import re

import pytest

from adapters.web.analysis import desk
from bot.tables.contest import Pause
from bot.tables.durations import DAY
from tests.features.coach.test_review import played_badly
from tests.features.daily.conftest import quick  # noqa: F401
from tests.support.evenings import finish_deal

pytestmark = pytest.mark.slow


def cards_in(message):
    return set(re.findall(r'"([2-9TJQKA][DCHS])"', json.dumps(message)))


async def after_a_bad_deal(web):
    """Ann's page, and the table, which has gone on to a second deal."""
    rig = web.rig
    _, (ann, *_) = await rig.match(cap="none", deals="3", clock="none")
    await rig.app.gate.change((await rig.table_of(ann)).id, played_badly)
    await rig.wait(10)
    return await web.open(ann), await rig.table_of(ann), ann


async def first_mark(page, table):
    while not (review := (await page.tap("review", table.id, "marks", (1, 0)))[0])["ready"]:
        pass
    return review["marks"][0]


async def test_a_board_replays_a_finished_deal_and_never_the_one_in_play(web):
    page, table, _ = await after_a_bad_deal(web)
    assert table.turn.deal == 2
    (board, _) = await page.control("replay")
    assert (board["deal"], board["deals"], board["you"], board["reviewing"]) == (1, 1, 0, False)
    made = [step["move"] for step in board["steps"][1:]]
    for number, (seat, result) in enumerate(
        zip(board["seats"], page.state["result"]["seats"], strict=True)
    ):
        played = [card for move in made if move["seat"] == number for card in move["cards"]]
        assert sorted(played + result["left"]) == sorted(seat["cards"])
    assert set(board["choices"]) <= {move["position"] for move in made if move["seat"] == 0}

    for verb, value in (("replay", ""), ("review", "marks"), ("review", "weigh"), ("puzzle", "")):
        (refused, _) = await page.tap(verb, table.id, value, (2, 0))
        assert refused["screen"]["text"] == "That button no longer works here."


async def test_only_ones_own_moves_are_weighed_and_a_mistake_costs_the_gap_between_them(web):
    page, table, _ = await after_a_bad_deal(web)
    mark = await first_mark(page, table)
    (weighed, _) = await page.tap("review", table.id, "weigh", (1, mark["position"]))
    values = [option["value"] for option in weighed["options"]]
    assert len(values) == 4
    assert values == sorted(values, reverse=True)
    (solution, _) = await page.tap("puzzle", table.id, "show", (1, mark["position"]))
    (better,) = [each for each in weighed["options"] if each["cards"] == solution["better"]]
    (played,) = [each for each in weighed["options"] if each["played"]]
    assert played["cards"] == ["4D"]
    assert better["value"] - played["value"] == pytest.approx(mark["cost"], abs=0.11)

    (refused, _) = await page.tap("review", table.id, "weigh", (1, 1))
    assert "for the players of that deal" in refused["screen"]["text"]


async def test_a_slow_review_is_made_in_stretches_and_kept_only_once_whole(web, monkeypatch):
    page, table, _ = await after_a_bad_deal(web)
    monkeypatch.setattr(desk, "STRETCH_SECONDS", 0)
    (board, _) = await page.control("review")
    answers = [(await page.tap("review", table.id, "marks", (1, 0)))[0] for _ in board["choices"]]
    assert [each["ready"] for each in answers] == [False] * (len(answers) - 1) + [True]
    assert [mark["position"] for mark in answers[-1]["marks"]] == board["choices"]


async def test_a_page_has_one_question_with_the_computer_and_is_told_if_it_is_busy(
    web, monkeypatch
):
    page, table, _ = await after_a_bad_deal(web)
    asked, free = [], asyncio.Event()

    async def weigh(choice):
        asked.append(choice)
        await free.wait()

    monkeypatch.setattr(web.rig.computers, "weigh", weigh)
    data = {"verb": "review", "table": table.id, "value": "weigh", "turn": [1, 0]}
    for _ in range(3):
        await page.ws.send_json({"type": "tap", "data": data})
    await page.show()
    assert len(asked) == 1
    free.set()
    await page.until(lambda: len(page.of("tooBusy")) == 3)


async def test_a_puzzle_shows_one_hand_explains_an_illegal_answer_and_judges_the_rest(web):
    page, table, _ = await after_a_bad_deal(web)
    turn = (1, (await first_mark(page, table))["position"])
    (puzzle, _) = await page.tap("puzzle", table.id, turn=turn)
    assert cards_in(puzzle) == set(puzzle["seats"][0]["cards"])
    assert [seat["count"] for seat in puzzle["seats"]] == [13] * 4

    for value, says in (("5C", "♦"), ("pass", "lead"), ("nonsense", "no longer works")):
        (refused, _) = await page.tap("puzzle", table.id, value, turn)
        assert says in refused["screen"]["text"]
    (wrong, _) = await page.tap("puzzle", table.id, "4D", turn)
    (right, _) = await page.tap("puzzle", table.id, "_".join(wrong["better"]), turn)
    assert (wrong["right"], right["right"]) == (False, True)
    assert right["reason"] == wrong["reason"] != ""

    (following, _) = await page.control("puzzle")
    assert following["series"]
    assert following["position"] > turn[1]


async def test_a_tables_link_reaches_no_puzzle_from_another_table(web):
    page, table, ann = await after_a_bad_deal(web)
    turn = (1, (await first_mark(page, table))["position"])
    await web.rig.command(ann, None, "new")
    other = await web.open(ann)
    assert other.state["table"] != table.id
    assert "No puzzle is waiting" in (await other.tap("puzzle"))[0]["screen"]["text"]
    for verb in ("puzzle", "replay"):
        (refused, _) = await other.tap(verb, table.id, turn=turn)
        assert refused["screen"]["text"] == "That button no longer works here."


async def test_returning_from_a_try_resumes_the_practice_match(web):
    rig, ann = web.rig, web.rig.person("Ann")
    await rig.command(ann, None, "new", cap="none", deals="2")
    page = await web.open(ann)
    await page.press("Deal")
    home = (await finish_deal(rig, ann)).id
    await page.until(lambda: page.state["phase"] == "between")
    await page.control("nextDeal")
    await page.tap("retry", home, turn=(1, 0))
    assert (await rig.app.gate.get(home)).pause is Pause.SET_ASIDE
    await page.control("return")
    assert (await rig.app.gate.get(home)).pause is None
    assert (page.state["table"], page.state["notices"]) == (home, [])


@pytest.mark.usefixtures("quick")
async def test_the_guide_takes_the_place_of_a_try_and_leads_back_to_the_match(web):
    rig, ann = web.rig, web.rig.person("Ann")
    await rig.command(ann, None, "new", cap="none", deals="2")
    page = await web.open(ann)
    await page.press("Deal")
    home = (await finish_deal(rig, ann)).id
    await page.until(lambda: page.state["phase"] == "between")
    await page.control("nextDeal")
    await page.tap("retry", home, turn=(1, 0))
    await page.control("learn")
    await page.ask("tap", data=page.state["guide"]["skip"]["data"])
    assert (page.state["table"], page.state["notices"]) == (home, [])


async def test_a_daily_deal_can_be_played_on_only_once_its_day_is_over(web):
    rig, ann = web.rig, web.rig.person("Ann")
    await rig.command(ann, None, "help")
    await rig.command(ann, rig.group(), "daily")
    page = await web.open(ann)
    await finish_deal(rig, ann)
    await page.until(lambda: page.state["phase"] == "ended")
    (board, _) = await page.control("review")
    assert board["noRetry"] == "You can try this again once today's deal has closed."
    await rig.jump(DAY - rig.clock.now() % DAY + 1)
    assert (await page.control("review"))[0]["noRetry"] == ""
