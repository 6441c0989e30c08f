"""The page as Telegram's apps and older phones host it. Playwright answers for Telegram itself."""

import pytest
from playwright.async_api import expect

from bot.tables.durations import HOUR
from tests.adapters.page.chromium import DESKTOP, TELEGRAM_SCRIPT
from tests.adapters.page.test_table import link_of
from tests.support.evenings import finish_deal
from tests.support.process import eventually

pytestmark = pytest.mark.slow

SANDBOX = "allow-scripts allow-same-origin allow-popups allow-forms allow-modals"
"""Telegram Web's frame allows no download."""
APP = "window.posted = []; window.TelegramWebviewProxy = {postEvent: (it) => posted.push(it)}"


async def on_telegram(rig, **options):
    ann = rig.person("Ann", on=rig.standins[1])
    await rig.command(ann, None, "new", **options)
    await rig.command(ann, None, "deal")
    return ann


async def framed(chromium, parent, url):
    tab = await chromium.open("about:blank", DESKTOP, permissions=["local-network-access"])
    limits = f'allow="local-network-access" sandbox="{SANDBOX}"'
    html = f'<iframe width=420 height=760 {limits} src="{url}"></iframe>'
    await tab.page.route(parent, lambda it: it.fulfill(content_type="text/html", body=html))
    await tab.page.route(TELEGRAM_SCRIPT, lambda it: it.fulfill(body=""))
    await tab.page.goto(parent)
    return tab.page.frame_locator("iframe")


@pytest.mark.parametrize("parent", ["https://web.telegram.org/k/", "https://webk.telegram.org/"])
async def test_telegram_web_frames_the_page_and_the_record_goes_to_the_dm(served, chromium, parent):
    ann = await on_telegram(served, deals="1")
    url = link_of(served, ann)
    await finish_deal(served, ann)
    frame = await framed(chromium, parent, url)
    for name in ("Replay", "Deals of this match", "Download record"):
        await frame.get_by_role("button", name=name, exact=True).click()
    await expect(frame.locator("#toast")).to_have_text("I have sent the record to our DM.")
    await served.until(lambda: served.newest(ann).file)


@pytest.mark.parametrize(
    ("lacks", "locale", "says"),
    [
        ("delete AbortSignal.timeout", "en", "buttons in the chat"),
        ("CSS.supports = () => false", "zh-HK", "太舊"),
    ],
)
async def test_an_old_phone_is_pointed_to_the_chat(served, chromium, lacks, locale, says):
    _, (ann, *_) = await served.match()
    tab = await chromium.open("about:blank", locale=locale)
    await tab.page.add_init_script(lacks)
    await tab.page.goto(link_of(served, ann))
    assert says in await tab("#cover-text").text_content()


async def test_the_page_loads_while_telegram_org_is_silent(served, chromium):
    """Telegram covers the page until then."""
    url, held = link_of(served, await on_telegram(served)), []
    tab = await chromium.open("about:blank")
    await tab.page.route(TELEGRAM_SCRIPT, lambda route: held.append(route))
    await tab.page.goto(url, wait_until="load")
    await tab.hand()
    await eventually(lambda: held, 20)
    await held[0].fulfill(body="")


@pytest.mark.parametrize("script", [True, False])
async def test_a_dead_mini_app_can_be_closed(served, chromium, script):
    """Telegram brings an open window forward, in place of a new one."""
    url = link_of(served, await on_telegram(served))
    tab = await chromium.open(url, telegram_loads=script)
    await tab.hand()
    await tab.page.evaluate(APP + "; null")
    await served.jump(8 * 24 * HOUR)
    await tab.page.evaluate("() => dispatchEvent(new Event('offline'))")
    await expect(tab("#cover-title")).to_have_text("This link no longer works")
    tab.excuse("status of 403|ERR_FAILED")
    await tab.press("Close")
    told = await tab.page.evaluate("() => [...posted, ...(window.asked ?? [])]")
    assert ("close" if script else "web_app_close") in told


async def test_a_fresh_panel_opens_though_telegram_repeats_old_launch_data(served, chromium):
    ann = await on_telegram(served)
    old_launch = link_of(served, ann).partition("#")[2]
    await served.jump(2 * HOUR)
    await served.command(ann, None, "hand")
    tab = await chromium.open(f"{link_of(served, ann).partition('#')[0]}#{old_launch}")
    assert len(await tab.hand()) == 13
