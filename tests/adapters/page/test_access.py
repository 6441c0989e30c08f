"""The table as axe judges it, light and dark."""

import pytest

from tests.adapters.page.test_table import link_of

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("scheme", ["light", "dark"])
async def test_axe_finds_no_barrier_at_the_table(served, chromium, scheme):
    _, (ann, *_) = await served.match(hints="on", counter="on")
    tab = await chromium.open(link_of(served, ann), color_scheme=scheme)
    await tab.hand()
    assert await tab.barriers() == []
    await tab.page.evaluate("() => document.querySelector('#menu').removeAttribute('aria-label')")
    assert [found.split()[0] for found in await tab.barriers()] == ["button-name"]
