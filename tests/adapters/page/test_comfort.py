"""Sound, what is said at the table, Back and a failed load. Ann opens the rig's deal with ♦4."""

import pytest
from playwright.async_api import expect

from bot.tables import turns
from tests.adapters.page.chromium import SMALL_PHONE
from tests.adapters.page.test_table import link_of
from tests.adapters.page.test_taps import play_and_await_turn, practice
from tests.support.evenings import finish_deal
from tests.support.reading import key

pytestmark = pytest.mark.slow

# Each tone that is started, in semitones from concert A, and each burst of noise.
LISTEN = """() => {
    window.heard = [];
    for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
        const { start } = prototype;
        prototype.start = function (at) {
            const hertz = this.frequency?.value;
            heard.push(hertz ? Math.round(12 * Math.log2(hertz / 440)) : "snap");
            start.call(this, at);
        };
    }
}"""
PLAY, PASS, TURN, LAST_CARD, WIN = ["snap"], [-7, -10], [10, 15], [19, 13, 19, 13], [3, 7, 10, 15]
PLACES = "all => all.map(it => JSON.stringify(it.getBoundingClientRect()))"


async def hears(tab, sounds):
    for _ in range(200):
        if len(await tab.page.evaluate("heard")) >= len(sounds):
            break
        await tab.page.wait_for_timeout(50)
    assert await tab.page.evaluate("heard.splice(0)") == sounds


async def test_a_play_a_pass_and_a_turn_sound_until_muted_for_good(served, chromium):
    _, (ann, bo, cai, dee) = await served.match(must_beat="off")
    tab = await chromium.open(link_of(served, dee))
    await tab.lift("3S")
    await tab.page.evaluate(LISTEN)
    await served.say(ann, "4d")
    await hears(tab, PLAY)
    await served.say(bo, "pass")
    await hears(tab, PASS)
    await served.say(cai, "4s")
    await hears(tab, PLAY + TURN)

    await tab.press("Sound")
    again = await chromium.open(link_of(served, dee), beside=tab)
    await expect(again.button("Sound")).to_have_attribute("aria-pressed", "false")
    await again.page.evaluate(LISTEN)
    await again.take_suggestion()
    await hears(again, [])


def until_last_card(table, now):
    while 1 not in table.match.deal.public.counts:
        table = turns.apply_move(table, table.match.deal.on_turn().legal()[0], now)
    return table


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
async def test_winning_looks_and_sounds_unlike_losing(served, chromium, motion):
    _, (ann, *_, dee) = await served.match(cap="none", deals="2")
    tab = await chromium.open(link_of(served, dee), reduced_motion=motion)
    await tab.lift("3S")
    await tab.page.evaluate(LISTEN)
    table = await finish_deal(served, dee)
    await hears(tab, PLAY + WIN)
    await expect(tab("#panel h2")).to_have_text("You win deal 1!")
    await expect(tab(".winner .who")).to_have_text("You")
    assert set(await tab.cards(".finish ")) == set(map(repr, table.match.deal.public.moves[-1]))
    falling = await tab(".confetti").evaluate("it => it.getAnimations({subtree: true}).length")
    assert bool(falling) == (motion != "reduce")

    await tab.page.goto(link_of(served, ann))
    await expect(tab("#panel h2")).to_have_text("Dee wins deal 1")
    await expect(tab(".verdict")).to_have_text("You lose 7 points.")
    await expect(tab(".confetti, .cup")).to_have_count(0)
    await expect(tab(".own")).to_contain_text("7 cards left = penalty 7")


async def test_a_last_card_sounds_and_the_match_is_yours(served, chromium):
    _, (*_, dee) = await served.match(deals="1")
    tab = await chromium.open(link_of(served, dee))
    await tab.lift("3S")
    await tab.page.evaluate(LISTEN)
    await served.app.gate.change((await served.table_of(dee)).id, until_last_card)
    await expect(tab(".count.last")).to_be_visible()
    assert (await tab.page.evaluate("heard.splice(0)"))[:5] == PLAY + LAST_CARD
    await finish_deal(served, dee)
    await expect(tab("#panel h2")).to_have_text("You win the match!")
    assert len(await tab.page.evaluate("heard")) > len(PLAY + WIN)


async def test_being_passed_for_is_explained_for_long_enough_to_read(served, chromium):
    _, (ann, bo, cai, dee) = await served.match()
    tab = await chromium.open(link_of(served, ann))
    await tab.hand()
    await tab.stop_time()
    for user, card in ((ann, "4d"), (bo, "4c"), (cai, "4s"), (dee, "3s")):
        await served.say(user, card)
    await expect(tab("#passed")).to_contain_text("nothing you hold beats Dee's")
    await served.say(dee, "10c")
    await expect(tab("#prompt")).to_contain_text("Your turn")
    await tab.page.clock.run_for(4000)
    assert await tab("#passed").is_visible()
    await tab.page.clock.run_for(4000)
    await expect(tab("#passed")).to_be_hidden()


async def test_a_hint_stays_until_the_move(served, chromium):
    _, (ann, *_) = await served.match(hints="on")
    tab = await chromium.open(link_of(served, ann))
    await tab.hand()
    await tab.stop_time()
    await tab.press("Hint")
    await expect(tab("#hint")).to_be_visible()
    await tab.press("Clear")
    await tab.page.clock.run_for(60_000)
    assert await tab("#hint").is_visible()
    await served.say(ann, "4d")
    await expect(tab("#hint")).to_be_empty()


async def test_no_control_moves_in_the_course_of_a_deal(served, chromium):
    _, tab = await practice(served, chromium, SMALL_PHONE)
    await expect(tab(".arriving")).to_have_count(0)
    controls = tab("#menu, #moves > *, #tools > *")
    places = await controls.evaluate_all(PLACES)
    await play_and_await_turn(served, tab)
    for label, brings in (("Counter", "#counter"), ("Pass", "#toast > div"), ("Hint", "#hint")):
        await expect(tab(".arriving")).to_have_count(0)
        await tab.button(label).evaluate("it => it.click()")
        await expect(tab(brings)).to_be_visible()
        assert await controls.evaluate_all(PLACES) == places


async def test_back_closes_one_sheet_at_a_time_and_leaves_no_trace(served, chromium):
    _, (ann, *_) = await served.match()
    tab = await chromium.open(link_of(served, ann))
    for label in ("Menu", "Settings"):
        await tab.press(label)
    await expect(tab("#sheet-title")).to_have_text("Settings")
    await tab.page.go_back()
    await expect(tab("#sheet-title")).to_have_text("Menu")
    await tab.page.go_back()
    await expect(tab("#sheet")).to_be_hidden()
    for label in ("Menu", "Pace: normal", "Pace: fast", "Close"):
        await tab.press(label)
    assert (await served.stored(ann)).settings.pace == "slow"
    await tab.lift("4D")
    await tab.page.go_back()
    assert tab.page.url == "about:blank"


async def test_a_spectators_address_lets_another_watch(served, chromium):
    chat, _ = await served.match()
    tab = await chromium.open(key(served.board(chat), "Watch").url)
    for label in ("Menu", "Invite others to watch"):
        await tab.press(label)
    await expect(tab("#sheet .link")).to_have_text(tab.page.url)
    other = await chromium.open(tab.page.url)
    await expect(other("#prompt")).to_contain_text("You are watching.")


@pytest.mark.parametrize("lost", ["table/hand.js", "session"])
async def test_a_failed_first_load_says_so_and_can_be_tried_again(served, chromium, lost):
    _, (ann, *_) = await served.match()
    tab = await chromium.open("about:blank", locale="zh-CN")
    await tab.page.route(f"**/{lost}", lambda route: route.abort())
    await tab.page.goto(link_of(served, ann))
    await expect(tab.page.get_by_role("alert")).to_contain_text("没能加载", timeout=10_000)
    await expect(tab.button("重试")).to_be_visible()
    await tab.page.unroute(f"**/{lost}")
    if lost != "session":  # The page asks for that again by itself.
        await tab.press("重试")
    assert len(await tab.hand()) == 13
    tab.excuse("ERR_FAILED")
