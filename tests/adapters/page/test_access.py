"""The table as axe judges it, light and dark."""

import pytest
from playwright.async_api import expect

from tests.adapters.page.test_table import link_of
from tests.support.evenings import finish_deal

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("scheme", ["light", "dark"])
async def test_axe_finds_no_barrier_at_the_table(served, chromium, scheme):
    _, (*others, dee) = await served.match(hints="on", counter="on", cap="100", deals="2")
    tab, found = await chromium.open(link_of(served, dee), color_scheme=scheme), []

    async def check(shown):
        await expect(tab(shown).first).to_be_visible()
        found.extend(await tab.barriers())

    await finish_deal(served, dee)
    await check(".result")
    await served.wait(10)
    for user, card in zip(others, ("4d", "4c", "4s"), strict=True):
        await served.say(user, card)
    for label in ("Counter", "Group", "Hint"):
        await tab.press(label)
    await check("#hint .chip")
    await tab.press("Menu")
    await check("#sheet .item")
    await tab.press("Close")
    await finish_deal(served, dee)
    await check("[data-phase=ended] .result")
    assert found == []

    await tab.page.evaluate("() => document.querySelector('#menu').removeAttribute('aria-label')")
    assert [found.split()[0] for found in await tab.barriers()] == ["button-name"]
