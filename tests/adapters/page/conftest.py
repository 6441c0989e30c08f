import pytest

from adapters.web import WebLinks, listening
from tests.adapters.page.chromium import PROGRAM, launched
from tests.support.reverse_proxy import ReverseProxy


@pytest.fixture
async def chromium():
    if PROGRAM is None:
        pytest.skip("the web page's tests need chromium on the PATH, or named by TEST_CHROMIUM")
    async with launched() as started:
        yield started


@pytest.fixture
async def served(chromium, both, tmp_path):
    """The rig, with its web table behind a proxy. It has Discord first, and then Telegram."""
    token = both.standins[1].settings()["TELEGRAM_TOKEN"]
    async with (
        ReverseProxy(tmp_path) as proxy,
        listening(both.app, proxy.url, "127.0.0.1", proxy.bot_port, token),
    ):
        both.app.features.append(WebLinks(proxy.url, token))
        yield both
        await chromium.close_tabs()  # before they find the server gone
