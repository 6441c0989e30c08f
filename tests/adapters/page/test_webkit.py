"""One whole deal in WebKit, over plain HTTP."""

from pathlib import Path

import pytest

from adapters.web import listening, tokens
from bot.screens.formatting import signed
from tests.adapters.page import webkit

pytestmark = pytest.mark.slow

MISFITS = Path(__file__).with_name("misfits.js").read_text()
NOTE_ERRORS = """window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));"""


async def make_a_play(window, way):
    cards = await window.all(".suggestion:first-child [data-card]", "dataset.card")
    *others, last = (f"#hand [data-card='{card}']" for card in cards)
    if way == "suggestion":
        await window.press(".suggestion")
    else:
        for card in others:
            await window.press(card)
        await window.press(last, drag_up=80 if way == "swipe" else 0)
        if way == "button":
            await window.press("#play[aria-disabled=false]")
    await window.until(last, gone=True)


async def test_a_whole_deal(both, tmp_path):
    ann, port = both.person("Ann"), webkit.free_port()
    await both.command(ann, None, "new", cap="none", deals="2")
    await both.command(ann, None, "deal")
    url, table = f"http://127.0.0.1:{port}/", await both.table_of(ann)
    link = tokens.personal_link(table, (await both.stored(ann)).id, both.clock.now())
    async with (
        listening(both.app, url, "127.0.0.1", port, None),
        webkit.launched(tmp_path) as window,
    ):
        await window.ask("/window/rect", width=390, height=800)
        await window.ask("/url", url=f"{url}#{link}")
        await window.until("#hand .card")
        await window.run(NOTE_ERRORS)
        await window.press("[data-control=group]")
        await window.until("#hand .apart")
        await window.press("#menu")
        await window.until("#sheet[open]")
        await window.ask("/back")
        await window.until("#sheet[open]", gone=True)
        await window.until(".arriving", gone=True)
        assert await window.run(f"const misfits = {MISFITS} return misfits()") == []

        ways = ["swipe", "button", "suggestion"] * 5
        while (table := await both.table_of(ann)).on_turn is not None:
            if table.on_turn == 0:
                await window.until(".suggestion")
                await make_a_play(window, ways.pop(0))
            await both.wait(1.5)
        await window.until("#panel .result")
        assert await window.all("#panel .net") == list(map(signed, table.match.scores[0].net))
        assert len(ways) <= 12
        assert await window.run("return errors") == []
