"""Chromium and the real process."""

import asyncio
import contextlib
import json
import re
import sqlite3
import sys
import time

import pytest
from playwright.async_api import expect
from yarl import URL

from bot.screens.taps import Tap
from tests.adapters.page.chromium import DESKTOP, PHONE
from tests.support.friends import Friend
from tests.support.hosting import Host, open_lobby
from tests.support.process import clean_environment, eventually
from tests.support.reading import plays_on, totals_in
from tests.support.reverse_proxy import ReverseProxy
from tests.support.web_seat import link_on

pytestmark = pytest.mark.slow


@contextlib.asynccontextmanager
async def playing(folder, port=0):
    """Yields the link that `chudadi play --web` prints."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.support.launch", "40", repr(time.time())),
        *("play", "--web", "--no-browser", "--port", str(port), "--file", folder / "bot.db"),
        *("--deals", "2", "--cap", "100"),
        env=clean_environment(folder),
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        line = await asyncio.wait_for(process.stdout.readline(), 60)
        yield re.search(r"http://\S+", line.decode())[0]
    finally:
        process.kill()
        await process.wait()


@pytest.fixture
async def local(chromium, tmp_path):
    async with playing(tmp_path) as link:
        yield link
        await chromium.close_tabs()


def stored(folder, query):
    with contextlib.closing(sqlite3.connect(folder / "bot.db")) as database:
        return [value for (value,) in database.execute(query)]


async def nets_on(tab):
    nets = await tab("#panel .net").all_inner_texts()
    return [int(net.replace("−", "-")) for net in nets]


async def play_deal(tab):
    """Every other play is picked card by card."""
    for turn in range(20):
        await expect(tab(".suggestion, #panel .result").first).to_be_visible()
        if await tab("#panel .result").is_visible():
            return
        if turn % 2:
            await tab.take_suggestion()
            continue
        cards = await tab.cards(".suggestion:first-child ")
        await tab.lift(*cards)
        await tab.press(tab("#play").filter(has_text="Play this"))
        await expect(tab(f"#hand [data-card='{cards[0]}']")).to_be_hidden()


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
async def test_a_whole_local_match(chromium, local, tmp_path, device):
    tab = await chromium.open(local, device)
    await tab.press("Easy")
    await expect(tab.button("Easy")).to_have_attribute("aria-pressed", "true")
    await tab.press("Deal")

    for deal in (1, 2):
        assert len(await tab.hand()) == 13
        await play_deal(tab)
        await expect(tab("#panel")).to_contain_text(re.compile(f"wins? deal {deal}"))
        query = f"SELECT net FROM scores WHERE deal = {deal} ORDER BY seat"
        assert await nets_on(tab) == stored(tmp_path, query)
        await expect(tab("#panel .working").filter(has_text="= penalty")).to_have_count(3)
        assert await tab.sticking_out() == []
        if deal == 1:
            await tab.press("Next deal")
    await expect(tab("#panel h2")).to_contain_text("the match")

    await tab.press("Replay")
    await expect(tab("#sheet-title")).to_have_text("Deal 2")
    for key, move in (("Home", 0), ("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1)):
        await tab.page.keyboard.press(key)
        await expect(tab(".graph input")).to_have_value(str(move))
    await expect(tab(".open-hand")).to_have_count(4)
    await tab.press("Close")
    await tab.press("Rematch")
    await expect(tab("#panel .result")).to_be_hidden()


async def test_only_the_printed_link_opens_and_an_ending_outlasts_a_restart(chromium, tmp_path):
    async with playing(tmp_path) as link:
        bare = await chromium.open(link.partition("#")[0])
        await expect(bare("#cover-title")).to_have_text("This address opens no table")
        bare.excuse("status of 403")
        tab = await chromium.open(link)
        for label in ("Deal", "Autopilot"):
            await tab.press(label)
        await expect(tab("#panel h2")).to_contain_text("the match", timeout=120_000)
    await expect(tab("#offline")).to_have_text("Reconnecting…")
    async with playing(tmp_path, URL(link).port):
        await expect(tab("#offline")).to_be_empty()
        tab.excuse("^WebSocket connection to .* failed")
        assert "the match" in await tab("#panel h2").text_content()
        await tab.press("New match")
        await expect(tab.button("Deal")).to_be_visible()
        await expect(tab("#toast")).to_be_empty()
        await chromium.close_tabs()


@pytest.fixture
async def hosted(chromium, tmp_path):
    async with ReverseProxy(tmp_path, "/cards/") as proxy, Host(tmp_path) as host:
        yield host, await host.serve(host.discord, host.telegram, **proxy.settings())
        await chromium.close_tabs()


async def test_a_mini_app_a_link_and_a_dm_share_a_deal_over_a_restart(chromium, hosted, tmp_path):
    host, process = hosted
    ann, group = await open_lobby(host.discord, players="3", deals="1", clock="none")
    bo, cai = Friend(host.telegram, "Bo"), Friend(host.discord, "Cai")
    await host.telegram.command(
        bo.user, bo.dm, "join", *stored(tmp_path, "SELECT code FROM tables")
    )
    await cai.join(group)
    await eventually(lambda: ann.newest(lambda message: "Bo" in message.text, group))
    await ann.tap("Deal", group)
    link, button = [link_on(await eventually(lambda f=f: f.newest(link_on))) for f in (ann, bo)]
    tabs = [
        await chromium.open(link.url, DESKTOP),
        await chromium.open(host.telegram.launch_url(bo.user, button), PHONE),
    ]
    played, answered = [], set()

    async def next_play():
        """By whoever is asked. The bot passes for those who cannot play."""
        while not await tabs[0]("#panel .result").is_visible():
            for tab in tabs:
                if await tab(".suggestion").count():
                    return played.append(await tab.take_suggestion())
            panel = cai.newest(plays_on)
            if panel and (turn := Tap.read(plays_on(panel)[0].data).turn) not in answered:
                answered.add(turn)
                await cai.make(panel, plays_on(panel)[0])
            await asyncio.sleep(0.02)
        return "over"

    for _ in range(3):
        await next_play()
    hands = [await tab.hand() for tab in tabs]
    await process.kill()
    for tab in tabs:
        await expect(tab("#offline")).to_have_text("Reconnecting…")
    answered.clear()
    await process.start()
    for tab in tabs:
        await expect(tab("#offline")).to_be_empty()
        tab.excuse("^WebSocket connection to .* failed")
    assert [await tab.hand() for tab in tabs] == hands
    for tab in tabs:
        await tab.page.reload()
    assert [await tab.hand() for tab in tabs] == hands
    async with asyncio.timeout(120):
        while not await next_play():
            pass

    nets = stored(tmp_path, "SELECT net FROM scores ORDER BY seat")
    for tab in tabs:
        await expect(tab("#panel h2")).to_contain_text("the match")
        assert await nets_on(tab) == nets
    assert [net for _, net in totals_in(await eventually(cai.ending))] == nets
    (record,) = stored(tmp_path, "SELECT record FROM deals")
    moves = [set(re.findall("[2-9TJQKA][DCHS]", str(move))) for move in json.loads(record)["moves"]]
    assert [move for move in moves if move in map(set, played)] == list(map(set, played))
    assert "ERROR" not in process.log
