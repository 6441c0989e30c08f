"""The guide on the page, which shows it in place of the reader's own table."""

import pytest

from bot.tables import scripts
from bot.tables.contest import Pause
from tests.adapters.web.test_guests import admitted, link_of
from tests.support.learning import guide_of


async def follow(web, page, until=lambda state: state["phase"] == "ended"):
    while not until(state := page.state):
        if state["phase"] == "between":
            await page.control("nextDeal")
        elif state["hand"]["mayMove"]:
            move = scripts.next_move(await web.rig.app.gate.get(state["table"]))
            await page.move([repr(card) for card in move or ()])
        else:
            await web.rig.wait(1.6)
            await page.until(lambda seen=state: page.state is not seen)


async def skip(page):
    await page.ask("tap", data=page.state["guide"]["skip"]["data"])


@pytest.fixture
async def waiting(web):
    """A guest who learns while the host's lobby fills."""
    chat, (ann,) = await web.rig.lobby("Ann", preset="capsa")
    zoe = await admitted(web, (chat, ann, None, await link_of(web.rig, ann, chat)))
    page = await zoe.page()
    lobby_id = page.state["table"]
    await page.control("learn")
    return chat, ann, zoe, page, lobby_id


async def test_a_guest_learns_the_lobbys_game_and_skips_back_to_it(waiting):
    *_, page, lobby_id = waiting
    assert "Capsa" in page.state["subtitle"]
    assert page.state["prompt"][1:] == ["Play ♦️3."]
    assert (page.state["guide"]["done"], page.state["guide"]["steps"]) == (0, 16)
    reply, _ = await page.move(["2S"])
    assert reply["screen"]["text"].startswith("Good try.")
    reply, _ = await page.control("hint")
    assert reply["hint"] == ["3D"]
    await skip(page)
    assert (page.state["table"], page.state["guide"]) == (lobby_id, None)


async def test_a_page_that_connects_again_is_still_in_it(web, waiting):
    _, _, zoe, page, lobby_id = waiting
    await page.move(["3D"])
    again = await web.connect(zoe.token, at=page.state["table"])
    assert again.state["guide"]["done"] == 1
    assert (await zoe.page()).state["table"] == lobby_id


async def test_nobody_is_shown_a_guide_that_is_not_theirs(web, waiting):
    _, ann, _, page, lobby_id = waiting
    token = (await web.redeem(**await web.entry_of(ann)))["token"]
    hers = await web.connect(token, at=page.state["table"])
    assert hers.state["table"] == lobby_id
    await hers.tap("learn", page.state["table"], "skip")
    await page.show()
    assert page.state["guide"]


@pytest.mark.parametrize(
    "phase", ["playing", *(pytest.param(p, marks=pytest.mark.slow) for p in ("between", "ended"))]
)
async def test_it_gives_way_when_the_host_deals(web, waiting, phase):
    chat, ann, _, page, lobby_id = waiting
    await follow(web, page, lambda state: state["phase"] == phase)
    if phase == "ended":
        assert page.state["screen"]["rows"][0][0]["label"] == "Back to the table"
    await web.rig.command(ann, chat, "deal")
    await page.until(lambda: page.state["table"] == lobby_id)
    assert len(page.state["hand"]["byRank"]) == 13


async def test_practice_waits_for_it_and_then_goes_on(web):
    rig, ann = web.rig, web.rig.person("Ann")
    await rig.command(ann, None, "new")
    await rig.command(ann, None, "deal")
    page, practice_id = await web.open(ann), await rig.practice_of(ann)
    await page.control("learn")
    assert (await rig.app.gate.get(practice_id)).pause is Pause.SET_ASIDE
    await skip(page)
    assert page.state["table"] == practice_id
    assert not (await rig.app.gate.get(practice_id)).pause
    assert await guide_of(rig, ann) is None


@pytest.mark.slow
async def test_from_a_practice_lobby_it_ends_by_dealing_that(web):
    rig, ann = web.rig, web.rig.person("Ann")
    await rig.command(ann, None, "new", preset="mainland")
    page = await web.open(ann)
    await page.control("learn")
    await follow(web, page)
    await page.press("Play a real game")
    assert (page.state["table"], page.state["phase"]) == (await rig.practice_of(ann), "playing")


async def test_opened_from_the_dm_it_leads_on_to_a_real_game(web):
    rig, ann = web.rig, web.rig.person("Ann")
    await rig.command(ann, None, "learn", "taiwan")
    page = await web.open(ann)
    await skip(page)
    await page.press("Play a real game")
    assert page.state["table"] == await rig.practice_of(ann)
    assert (page.state["phase"], page.state["guide"]) == ("playing", None)
    assert "Taiwan" in page.state["subtitle"]
