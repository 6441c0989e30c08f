"""Arranging the hand and playing from it. Ann opens the rig's deal with ♦4."""

import pytest
from playwright.async_api import expect

from tests.adapters.page.chromium import DESKTOP
from tests.adapters.page.test_table import link_of

pytestmark = pytest.mark.slow


async def corner(tab, card):
    box = await tab(f"#hand [data-card='{card}']").bounding_box()
    return box["x"] + 12, box["y"] + 30


async def shows(tab, cards):
    for place, card in enumerate(cards):
        await expect(tab("#hand .card").nth(place)).to_have_attribute("data-card", card)


async def test_a_swipe_up_plays_what_is_lifted_and_a_short_one_nothing(served, chromium):
    _, (ann, *_) = await served.match()
    tab = await chromium.open(link_of(served, ann))
    await tab.hand()
    sent, (x, y) = await tab.record_sent(), await corner(tab, "4D")
    await tab.stop_time()
    await tab.swipe((x, y), (x, y - 20), (x, y - 40))
    await tab.swipe((x, y), (x, y - 20), (x, y - 90), (x, y - 15))
    assert await tab.lifted() == ["4D"]
    assert not any('"move"' in message for message in await tab.all_of(sent))
    await tab.swipe((x, y), (x + 3, y - 20), (x + 25, y - 90))
    await expect(tab("#top [data-card]")).to_have_attribute("data-card", "4D")


async def test_a_held_card_is_dragged_to_a_place_that_outlasts_a_reload(served, chromium):
    _, (ann, *_) = await served.match()
    tab = await chromium.open(link_of(served, ann))
    first, *rest = await tab.hand()
    points = [await corner(tab, card) for card in (first, *rest[:4])]
    await tab.swipe(*points, held=lambda: expect(tab(".dragged")).to_be_visible())
    arranged = [*rest[:4], first, *rest[4:]]
    await shows(tab, arranged)
    assert await tab.lifted() == []
    await tab.page.reload()
    await shows(tab, arranged)
    await tab.press("Sort")
    await shows(tab, [first, *rest])
    assert not (await served.stored(ann)).settings.sort_by_suit


async def test_the_keyboard_groups_the_hand_and_moves_a_card(served, chromium):
    _, (ann, *_) = await served.match()
    tab = await chromium.open(link_of(served, ann), DESKTOP)
    dealt = await tab.hand()
    await tab.page.keyboard.press("g")
    await expect(tab("#hand .apart").first).to_be_visible()
    grouped = await tab.hand()
    assert grouped != dealt
    assert sorted(grouped) == sorted(dealt)
    for key in ("Home", "Shift+ArrowRight", "Shift+ArrowRight"):
        await tab.page.keyboard.press(key)
    await shows(tab, [grouped[1], grouped[2], grouped[0]])
    await expect(tab(f"#hand [data-card='{grouped[0]}']")).to_be_focused()


async def test_sort_is_one_setting_on_the_page_and_in_the_chat(served, chromium):
    _, (ann, *_) = await served.match()
    tab = await chromium.open(link_of(served, ann))
    by_rank = await tab.hand()
    await tab.press("Sort")
    await shows(tab, ["4D", "7D", "KD", "2D"])
    await expect(tab("#sheet")).to_be_hidden()
    await tab.press("Group")
    await expect(tab("#hand .apart").first).to_be_visible()
    await served.command(ann, None, "settings")
    await served.press(ann, served.newest(ann, "Sort: by suit"), "Sort: by suit")
    await shows(tab, by_rank)
