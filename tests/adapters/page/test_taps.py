"""A tap or a key does what was meant, and nothing else. Ann opens the rig's deal with ♦4."""

import pytest
from playwright.async_api import expect

from tests.adapters.page.chromium import DESKTOP, SMALL_PHONE
from tests.adapters.page.test_table import link_of
from tests.features.daily.conftest import quick  # noqa: F401
from tests.support.evenings import finish_deal
from tests.support.process import eventually

pytestmark = pytest.mark.slow


async def lobby(rig, chromium, *device, **options):
    ann = rig.person("Ann")
    await rig.command(ann, None, "new", **options)
    return ann, await chromium.open(link_of(rig, ann), *device)


async def practice(rig, chromium, *device, **options):
    ann, tab = await lobby(rig, chromium, *device, **options)
    await tab.press("Deal")
    await tab.hand()
    return ann, tab


async def play_and_await_turn(rig, tab):
    await tab.take_suggestion()
    while not await tab(".suggestion").count():
        await rig.wait(2)


async def test_nothing_takes_a_tap_until_a_result_has_been_seen(served, chromium):
    ann, tab = await practice(served, chromium, cap="none", deals="2")
    play = await tab.middle_of(tab("#play"))
    await tab.stop_time()
    await finish_deal(served, ann)
    next_deal, sent = await tab.middle_of(tab.button("Next deal")), await tab.record_sent()
    assert abs(next_deal[1] - play[1]) > 24
    await tab.page.clock.run_for(1200)
    for point in (play, next_deal):
        await tab.page.touchscreen.tap(*point)
    assert not any('"tap"' in message for message in await tab.all_of(sent))
    await tab.page.clock.run_for(1000)
    await tab.page.touchscreen.tap(*next_deal)
    await expect(tab("#subtitle")).to_contain_text("Deal 2")


async def test_a_button_that_takes_plays_place_does_not_take_its_tap(served, chromium):
    _, (ann, bo, *_) = await served.match()
    tab = await chromium.open(link_of(served, ann))
    await tab.hand()
    play = await tab.middle_of(tab("#play"))
    await tab.stop_time()
    await served.command(bo, None, "pause")
    await expect(tab.button("Resume")).to_be_visible()
    sent = await tab.record_sent()
    await tab.page.touchscreen.tap(*play)
    assert not any('"tap"' in message for message in await tab.all_of(sent))


async def test_a_sheets_button_is_not_pressed_by_the_tap_that_brought_it(served, chromium):
    _, (ann, *_) = await served.match()
    tab = await chromium.open(link_of(served, ann))
    await tab.press("Menu")
    leave = await tab.middle_of(tab.button("Leave"))
    await tab.stop_time()
    sent = await tab.record_sent()
    await tab.page.touchscreen.tap(*leave)
    await expect(tab("#sheet-title")).to_have_text("Leave this table?")
    await tab.page.touchscreen.tap(*await tab.middle_of(tab.button("Leave")))
    assert not any('"tap"' in message for message in await tab.all_of(sent))


async def test_enter_twice_on_a_suggestion_makes_one_play(served, chromium):
    _, (*others, dee) = await served.match()
    for user, card in zip(others, ("4d", "4c", "4s"), strict=True):
        await served.say(user, card)
    tab = await chromium.open(link_of(served, dee), DESKTOP)
    await tab.lift("3S")
    await expect(tab(".suggestion")).to_have_count(1)
    sent = await tab.record_sent()
    await tab(".suggestion").press("Enter")
    await expect(tab("#hand [data-card='3S']")).to_be_hidden()
    await expect(tab(".suggestion").first).to_be_visible()
    await tab.page.keyboard.press("Enter")
    assert sum('"move"' in message for message in await tab.all_of(sent)) == 1


async def test_enter_after_a_hint_plays_it_wherever_the_keyboard_was(served, chromium):
    _, tab = await practice(served, chromium, DESKTOP)
    await play_and_await_turn(served, tab)
    await tab.button("Undo").focus()
    await tab.page.keyboard.press("h")
    await expect(tab("#play")).to_contain_text("Play this")
    hinted = await tab.lifted()
    await tab.page.keyboard.press("Enter")
    await expect(tab(f"#hand [data-card='{hinted[0]}']")).to_be_hidden()


async def test_a_touch_that_slides_into_the_other_row_lifts_one_card(served, chromium):
    _, users = await served.match("Ann", "Bo", "Cai", preset="hong_kong", players="3")
    opener = users[(await served.table_of(users[0])).on_turn]
    tab = await chromium.open(link_of(served, opener), SMALL_PHONE)
    hand = await tab.hand()
    upper, lower = [await tab("#hand .card").nth(place).bounding_box() for place in (4, 13)]
    x, y = upper["x"] + 12, lower["y"] - 8
    await tab.swipe((x, y), (x, y + 16), (x + 2, y + 30))
    assert await tab.lifted() == [hand[4]]
    await tab.press("Clear")
    further = await tab("#hand .card").nth(6).bounding_box()
    await tab.swipe((x, y), (x, y + 16), (further["x"] + 12, y + 30))
    await expect(tab("#hand [aria-pressed=true]")).to_have_count(3)
    assert await tab.lifted() == hand[4:7]


async def test_a_tap_straight_after_a_quick_swipe_is_not_lost(served, chromium):
    _, users = await served.match("Ann", "Bo", "Cai", preset="hong_kong", players="3")
    opener = users[(await served.table_of(users[0])).on_turn]
    tab = await chromium.open(link_of(served, opener), SMALL_PHONE)
    await tab.hand()
    upper, lower = [await tab("#hand .card").nth(place).bounding_box() for place in (4, 13)]
    x, y = upper["x"] + 12, lower["y"] - 8
    for _ in range(30):
        await tab.swipe((x, y), (x, y + 16), (x + 2, y + 30))
        assert await tab.lifted()
        await tab.press("Clear")
        await expect(tab("#hand [aria-pressed=true]")).to_have_count(0)


@pytest.mark.parametrize("awaits_answers", [True, False])
async def test_each_quick_tap_on_a_setting_steps_it_once(served, chromium, awaits_answers):
    _, tab = await lobby(served, chromium)
    await tab.press("Settings")
    setting = tab("button:has-text('Pictures:')")
    await expect(setting).to_have_text("Pictures: on")
    await tab.stop_time()
    point, sent = await tab.middle_of(setting), await tab.record_sent()
    if not awaits_answers:
        await setting.evaluate("button => [1, 2, 3].forEach(() => button.click())")
    for _ in range(3 if awaits_answers else 0):
        label = await setting.text_content()
        await tab.page.touchscreen.tap(*point)
        await expect(setting).not_to_have_text(label)
    await eventually(lambda: sum("text_only" in each for each in sent) == 3, 20)
    await expect(setting).to_have_text("Pictures: off (text only)")


async def test_two_quick_taps_on_undo_take_back_two_plays_and_the_hint(served, chromium):
    _, tab = await practice(served, chromium)
    for _ in range(2):
        await play_and_await_turn(served, tab)
    await tab.press("Hint")
    await expect(tab("#play")).to_contain_text("Play this")
    await tab.button("Undo").evaluate("button => { button.click(); button.click(); }")
    await expect(tab("#hand .card")).to_have_count(13)
    assert (await tab.lifted(), await tab("#hint").text_content()) == ([], "")


@pytest.mark.usefixtures("quick")
async def test_giving_up_the_daily_deal_closes_its_question(served, chromium):
    ann = served.person("Ann")
    await served.command(ann, served.group(), "daily")
    tab = await chromium.open(link_of(served, ann))
    for label in ("Menu", "Leave", "Leave", "Give up the daily deal"):
        await tab.press(label)
    await expect(tab("#panel")).to_contain_text("You did not finish")
    await expect(tab("#sheet")).to_be_hidden()


async def test_a_barred_pass_is_told_its_reason(served, chromium):
    _, (ann, bo, *_) = await served.match()
    await served.say(ann, "4d")
    tab = await chromium.open(link_of(served, bo))
    await tab.hand()
    await tab.press("Pass", force=True)
    await expect(tab("#toast")).to_contain_text("Whoever can beat must")


async def test_the_list_of_plays_closes_when_its_turn_is_over(served, chromium):
    _, (ann, *_) = await served.match()
    tab = await chromium.open(link_of(served, ann), SMALL_PHONE)
    await tab.press("More plays")
    await expect(tab("#sheet .suggestion").first).to_be_visible()
    await served.say(ann, "4d")
    await expect(tab("#sheet")).to_be_hidden()


async def test_a_retry_outlasts_a_reload_and_no_clock_runs_while_offline(served, chromium):
    _, (ann, *_) = await served.match(cap="none", deals="3", clock="120")
    await finish_deal(served, ann)
    await served.wait(10)
    tab = await chromium.open(link_of(served, ann))
    await expect(tab(".near").get_by_role("timer")).not_to_be_empty()
    await tab.page.context.set_offline(True)
    await expect(tab("#offline")).to_have_text("Reconnecting…")
    assert await tab(".near .clock").text_content() == ""
    await tab.page.context.set_offline(False)
    await expect(tab("#offline")).to_be_empty()
    tab.excuse("^WebSocket connection to .* failed")

    data = {"verb": "retry", "table": (await served.table_of(ann)).id, "value": "", "turn": [1, 0]}
    await tab.page.evaluate("async data => (await import('./link/connection.js')).tap(data)", data)
    await expect(tab("#title")).to_have_text("Trying again")
    await tab.page.reload()
    await tab.hand()
    assert await tab("#title").text_content() == "Trying again"
