"""The guide in Chromium, played with the real hand."""

from dataclasses import replace

import pytest
from playwright.async_api import expect

from bot.features.learn import screens
from bot.features.learn.deals import script_for
from bot.game import Match
from bot.tables import scripts
from tests.adapters.page.chromium import DESKTOP
from tests.adapters.page.test_fitting import in_each_language, misfits
from tests.adapters.page.test_table import link_of
from tests.support.learning import guide_of

pytestmark = pytest.mark.slow

SAYING = """async prompt => {
    const state = structuredClone((await import("./table/current.js")).current());
    (await import("./table/table.js")).showTable({ ...state, prompt });
}"""


async def wanted(rig, user):
    """Let the computers move, and return the cards that the guide then asks for."""
    while not (guide := await guide_of(rig, user)).awaited:
        await rig.wait(1.6)
    return [repr(card) for card in scripts.next_move(guide) or ()]


async def test_a_newcomer_in_a_lobby_plays_it_through_by_touch(served, chromium):
    ann = served.person("Ann")
    await served.command(ann, None, "new", preset="taiwan")
    tab = await chromium.open(link_of(served, ann))
    await tab.press("Learn in five minutes")
    progress = tab.page.get_by_role("progressbar")
    await expect(tab("#prompt")).to_contain_text("Be the first to play all your cards")
    await expect(tab(".suggestion").first).to_be_hidden()
    assert await tab.barriers() == []

    await tab.lift("2S")
    await tab("#play").tap(force=True)
    await expect(tab("#toast")).to_contain_text("Good try.")
    await tab.press(tab("#clear"))

    for done in range(17):
        if (await guide_of(served, ann)).awaits_next_deal:
            await expect(tab("#prompt")).to_contain_text("penalt")
            await tab.press("Next deal")
            await expect(tab("#hand .card")).to_have_count(13)
        cards = await wanted(served, ann)
        await expect(tab("#app.my-turn")).to_be_visible()
        await expect(progress).to_have_attribute("aria-valuenow", str(done))
        await tab.lift(*cards)
        await tab.press(tab("#play" if cards else "#pass"))
        await expect(tab(f"[role=progressbar][aria-valuenow='{done}']:visible")).to_have_count(0)

    await tab.press("Play a real game")
    await expect(tab("#title")).to_have_text("Practice")
    await expect(tab("#hand .card")).to_have_count(13)
    await expect(tab("#skip")).to_be_hidden()


async def test_by_keyboard_from_the_menu_with_a_reload_and_a_skip(served, chromium):
    _, (ann, *_) = await served.match(clock="120")
    tab = await chromium.open(link_of(served, ann), DESKTOP, color_scheme="dark")
    real_hand, press = await tab.hand(), tab.page.keyboard.press
    await tab("#menu").press("Enter")
    await tab.button("Learn to play").press("Enter")
    await expect(tab("#notices")).to_have_text("It is your turn back at the table.")
    await expect(tab(".arriving, .changing")).to_have_count(0)
    for each in ("4", "Enter"):
        await press(each)
    await expect(tab("#prompt")).to_contain_text("Well played")
    assert await wanted(served, ann) == ["QS"]

    await tab.page.reload()
    await expect(tab("#prompt")).to_contain_text("with your lowest card that can")
    assert await tab.barriers() == []
    await press("h")
    await expect(tab("#hand [data-card=QS]")).to_have_attribute("aria-pressed", "true")
    await tab.button("Skip").press("Enter")
    await expect(tab("#title")).to_have_text("#cards")
    assert await tab.hand() == real_hand


def longest_steps(guide, say):
    """A card takes more room than its letters do."""
    script, scores = script_for(guide.options.rules), guide.match.totals
    said = []
    for number, position in script.asks:
        match = Match(script.deals[number - 1].rewound(position), (scores,) * (number - 1))
        said.append(screens.teaching(replace(guide, match=match), say))
    return sorted(said, key=lambda text: len(text) + 2 * text.count("\ufe0f"))[-2:]


async def test_its_longest_steps_and_a_result_fit_the_smallest_screens(served, chromium):
    ann, found = served.person("Ann"), []
    await served.command(ann, None, "learn", "taiwan")
    tab = await chromium.open(link_of(served, ann))
    await tab.hand()
    async for language in in_each_language(tab):
        for said in longest_steps(await guide_of(served, ann), language):
            await tab.page.evaluate(SAYING, [said[:-30], said[-30:]])
            found += await misfits(tab, said)
    while not (await guide_of(served, ann)).awaits_next_deal:
        await served.say(ann, " ".join(await wanted(served, ann)))
    await expect(tab("#panel .result")).to_be_visible()
    async for language in in_each_language(tab):
        found += await misfits(tab, f"{language} result")
    assert found == []
