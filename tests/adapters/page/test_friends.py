"""Chromium and the real `chudadi play --friends`, over plain HTTP."""

import asyncio
import contextlib
import io
import re
import shlex
import sys
import time

import pytest
import segno
from PIL import Image
from playwright.async_api import expect
from yarl import URL

from bot.game import from_codes, to_codes
from tests.adapters.page.chromium import NEARBY, PHONE, PROGRAM, SMALL_PHONE, launched
from tests.support.namespaces import two_computers
from tests.support.process import clean_environment
from tests.support.stored import Stored

pytestmark = pytest.mark.slow

SPEED = 15
"""Much faster, and a lobby would close as idle while a busy machine opens its browsers."""
MARKUP, TAGS, ARABIC = "<img src=x onerror=alert(1)>", "<blink>Bo&amp;", "ليلى"


class Server:
    """It listens on loopback, unless it is `on` a computer of its own."""

    def __init__(self, folder, *flags, on=()):
        self._folder, self._on, self._origin = folder, on, time.time()
        self._flags = [*flags, *(() if on else ("--host", "127.0.0.1"))]
        self._process, self._port = None, 0

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, *_):
        await self.kill()
        assert (self._folder / "log").read_text() == ""

    async def start(self):
        with (self._folder / "log").open("a") as log:
            self._process = await asyncio.create_subprocess_exec(
                *self._on,
                *(sys.executable, "-m", "tests.support.launch", str(SPEED), repr(self._origin)),
                *("play", "--friends", "--no-browser", "--port", str(self._port), *self._flags),
                *("--file", self._folder / "bot.db"),
                env=clean_environment(self._folder),
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
            )
        printed = await asyncio.wait_for(self._process.stdout.readuntil(b"Ctrl-C"), 60)
        self.printed = printed.decode()
        self.invitation = re.search(r"^Invite: (\S+)$", self.printed, re.MULTILINE)[1]
        self.own_link = re.search(r"http://\S+", self.printed)[0]
        self._port = URL(self.invitation).port

    async def kill(self):
        if self._process and self._process.returncode is None:
            self._process.kill()
            await self._process.wait()

    def read(self, query):
        with contextlib.closing(Stored(self._folder / "bot.db")) as stored:
            return query(stored)


def nearby(link):
    return str(URL(link).with_host(NEARBY))


async def open_as_host(chromium, link, device=PHONE):
    """They turn off the clock, which at this speed no browser could keep up with."""
    host = await chromium.open(link, device)
    await host.press(host("summary").filter(has_text="Match"))
    await host.press("No clock")
    await expect(host.button("No clock")).to_have_attribute("aria-pressed", "true")
    return host


async def sit_down(chromium, link, name, device=PHONE):
    guest = await chromium.open(link, device)
    await expect(guest("#door input")).to_be_focused()
    await guest.page.keyboard.type(name)
    await guest.page.keyboard.press("Enter")
    await expect(guest("#app")).to_be_visible()
    return guest


async def next_play(tabs):
    """By whoever is asked. Returns its cards, or none once the deal is over."""
    async with asyncio.timeout(60):
        while not await tabs[0]("#panel .result").is_visible():
            for tab in tabs:
                if await tab(".suggestion").count():
                    return await tab.take_suggestion()
            await asyncio.sleep(0.02)
    return []


async def assert_names_are_text(tab, within):
    for name in (MARKUP[:17], TAGS, f"\u2068{ARABIC}\u2069"):
        await expect(tab(within)).to_contain_text(name)
    await expect(tab("img[src=x], blink")).to_have_count(0)


async def test_four_browsers_play_a_match_and_begin_its_rematch(chromium, tmp_path):
    async with Server(tmp_path, "--deals", "1") as server:
        tabs = [host := await open_as_host(chromium, nearby(server.own_link))]
        for name in (MARKUP, TAGS, ARABIC):
            tabs.append(await sit_down(chromium, nearby(server.invitation), name))
        for tab in tabs:
            assert await tab.page.evaluate("isSecureContext") is False
            await assert_names_are_text(tab, "#panel")
            await expect(tab.button("Deal")).to_have_count(1 if tab is host else 0)
        await host.press("Deal")
        hands = [await tab.hand() for tab in tabs]
        assert len({card for hand in hands for card in hand}) == 52
        await assert_names_are_text(host, "#seats")

        played = []
        while cards := await next_play(tabs):
            played.append(set(cards))
        (table,) = server.read(Stored.tables)
        (record,) = server.read(lambda stored: stored.records(table.id))
        nets = [net for _, net in server.read(lambda stored: stored.totals(table.id))]
        moves = [set(re.findall("[2-9TJQKA][DCHS]", str(move))) for move in record["moves"]]
        assert [move for move in moves if move] == played
        await assert_names_are_text(host, "#panel")  # To a guest, their own name is "You".
        for tab in tabs:
            await expect(tab("#panel h2")).to_contain_text("the match")
            shown = await tab("#panel .net").all_inner_texts()
            assert [int(net.replace("−", "-")) for net in shown] == nets

        for tab in reversed(tabs):
            await tab.press("Rematch")
            await expect(tab("#panel .result")).to_be_hidden()
        again = [await tab.hand() for tab in tabs]
        assert len({card for hand in again for card in hand}) == 52
        assert server.read(lambda stored: stored.rematch_of(table.id)).leader == table.leader
        await chromium.close_tabs()


async def test_a_guest_keeps_their_hand_through_a_reload_a_closed_tab_and_a_kill(
    chromium, tmp_path
):
    async with Server(tmp_path) as server:
        invitation = nearby(server.invitation)
        host = await open_as_host(chromium, nearby(server.own_link))
        bo = await sit_down(chromium, invitation, "Bo")
        await host.press("Deal")
        hand = await bo.hand()
        await bo.page.reload()
        assert await bo.hand() == hand
        for address in (invitation.partition("#")[0], invitation):
            await bo.page.close()
            bo = await chromium.open(address, beside=bo)
            assert await bo.hand() == hand

        await server.kill()
        await expect(bo("#offline")).to_have_text("Reconnecting…")
        await server.start()
        assert nearby(server.invitation) == invitation
        for tab in (host, bo):
            await expect(tab("#offline")).to_be_empty()
            tab.excuse("^WebSocket connection to .* failed")
        assert await bo.hand() == hand
        (table,) = server.read(Stored.tables)
        assert table.people == [table.leader, "Bo"]
        while (cards := await next_play([host, bo])) and cards[0] not in hand:
            pass
        assert cards or await bo("#panel .result").is_visible()  # Some hands never get to play.
        await chromium.close_tabs()


async def test_the_host_hands_a_seat_to_a_new_phone_which_sees_the_next_deal(chromium, tmp_path):
    async with Server(tmp_path, "--cap", "none", "--deals", "3") as server:
        invitation = nearby(server.invitation)
        host = await open_as_host(chromium, nearby(server.own_link))
        old = await sit_down(chromium, invitation, "Bo")
        await host.press("Deal")
        await old.hand()
        new = await chromium.open(invitation, SMALL_PHONE)
        await expect(new("#door input")).to_be_visible()
        claim = new.button("I am Bo, on a new phone")
        await expect(claim).to_have_count(0)  # Bo is at the table.

        await old.page.close()
        async with asyncio.timeout(30):
            while not await claim.count():
                await new.page.reload()
                await expect(new("#door input")).to_be_visible()
        assert await new.sticking_out() == []
        await new.press(claim)
        await expect(new("#cover-title")).to_have_text("Waiting for the host")
        await host.press("Hand it over")
        await expect(new("#app")).to_contain_text("goes to a new phone at the next deal")
        assert await new.cards("#hand ") == []
        old = await chromium.open(invitation.partition("#")[0], beside=old)
        await expect(old("#cover-text")).to_contain_text("handed your seat to another phone")

        await host.press("Autopilot")
        await expect(new("#hand .card").first).to_be_visible(timeout=120_000)
        (table,) = server.read(Stored.tables)
        assert (table.deals_over, table.people) == (1, [table.leader, "Bo"])
        assert set(await new.hand()) == set(to_codes(table.hands[1]).split())
        await chromium.close_tabs()


def modules_of(link, border):
    return [list(map(bool, row)) for row in segno.make_qr(link).matrix_iter(border=border)]


def modules_printed(text):
    """Each character is two modules, and what it draws is light."""
    lines = re.findall("^[█▀▄ ]+$", text, re.MULTILINE)
    rows = [[char not in light for char in line] for line in lines for light in ("█▀", "█▄")]
    return rows[: len(lines[0])]


async def modules_drawn(picture, across):
    """As a camera would find them on the screen."""
    shot = Image.open(io.BytesIO(await picture.screenshot())).convert("L")
    small = shot.resize((across, across), Image.Resampling.NEAREST)
    return [[small.getpixel((x, y)) < 128 for x in range(across)] for y in range(across)]


async def test_both_codes_are_the_invitation_and_all_fits_a_small_phone(chromium, tmp_path):
    async with Server(tmp_path) as server:
        assert modules_printed(server.printed) == modules_of(server.invitation, border=2)
        sharp = SMALL_PHONE | {"device_scale_factor": 3}
        host = await chromium.open(nearby(server.own_link), sharp)
        modules = modules_of(server.invitation, border=3)
        assert await modules_drawn(host("#panel .code img"), len(modules)) == modules
        await expect(host("#panel .link")).to_have_text(server.invitation)

        await sit_down(chromium, nearby(server.invitation), "W" * 30)
        await expect(host("#panel")).to_contain_text("WWW")
        assert await host.sticking_out() == []
        await host.press(host("#panel .code"))
        assert await modules_drawn(host("#sheet .code img"), len(modules)) == modules
        assert await host.sticking_out() == []

        await chromium.tabs[-1].page.close()
        door = await chromium.open(nearby(server.invitation), SMALL_PHONE)
        await expect(door("#door > button")).to_contain_text("WWW")
        assert await door.sticking_out() == []
        await chromium.close_tabs()


@pytest.mark.skipif(PROGRAM is None, reason="needs chromium")
async def test_a_guest_on_another_computer_plays_by_the_printed_invitation(tmp_path):
    """With no --host, so the server has to find its own address, and to listen there."""
    with two_computers(NEARBY, "198.51.100.8") as (hosts, guests):
        program = tmp_path / "chromium"
        program.write_text(f'#!/bin/sh\nexec {shlex.join([*guests, PROGRAM])} "$@"\n')
        program.chmod(0o700)
        async with Server(tmp_path, on=hosts) as server, launched(program, NEARBY) as chromium:
            assert URL(server.invitation).host == NEARBY
            assert "Friends on the same Wi-Fi" in server.printed
            host = await open_as_host(chromium, server.own_link)
            bo = await sit_down(chromium, server.invitation, "Bo")
            assert await bo.page.evaluate("isSecureContext") is False
            await host.press("Deal")
            assert len(await bo.hand()) == 13
            cards = await next_play([bo, host])
            (table,) = server.read(Stored.tables)
            assert table.played >= set(from_codes(" ".join(cards))) != set()


async def test_a_guest_who_has_left_is_told_so_and_still_has_a_home(chromium, tmp_path):
    async with Server(tmp_path) as server:
        guest = await sit_down(chromium, nearby(server.invitation), "Bo")
        await guest.press(guest("#menu"))
        await guest.press(guest("#sheet .item.danger"))
        await guest.press(guest("#sheet [data-control=leave]"))
        await expect(guest("#cover")).to_contain_text("To sit down again")
        await guest.press("Your matches")
        await expect(guest("#home .me")).to_contain_text("Bo")
        await guest.page.reload()
        await expect(guest("#home .me")).to_contain_text("Bo")
        await guest.press(guest("#home [data-control=forget]"))
        await guest.press(guest("#sheet-body .button").first)
        await expect(guest("#cover")).to_contain_text("Your name has been erased")
