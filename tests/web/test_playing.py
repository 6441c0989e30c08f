"""One match, played from the page and from the chat at once."""

import itertools

import pytest

from bot.delivery.budget import UNWATCHED_SECONDS
from bot.tables.deadlines import PROMPT_TIMEOUT
from bot.tables.presence import IN_USE_SECONDS, RELOAD_SECONDS
from tests.support.evenings import code_in, played_out
from tests.support.reading import hand_in, has_key, key, plays_on


@pytest.fixture
async def match(web):
    """Ann opens, on Discord. Bo is on Telegram, and Cai on Discord."""
    rig = web.rig
    chat, (ann,) = await rig.lobby("Ann", clock="120", deals="1")
    bo, cai = rig.person("Bo", on=rig.standins[1]), rig.person("Cai")
    code = code_in(await rig.command(ann, chat, "invite"))
    await rig.command(bo, None, "join", code)
    await rig.command(cai, chat, "join")
    await rig.command(ann, chat, "deal")
    return chat, ann, bo, cai


def calls_to(rig, user):
    return [call.verb for call in rig.home(user).calls if call.chat is rig.dm(user)]


async def test_a_link_a_mini_app_and_a_dm_share_a_deal_and_a_move_is_made_once(web, match):
    rig, (chat, ann, bo, cai) = web.rig, match
    anns, bos, watching = await web.open(ann), await web.open(bo), await web.watch(chat)
    assert (anns.state["you"], bos.state["you"], watching.state["hand"]) == (0, 1, None)
    assert (bos.state["hand"]["mayMove"], bos.state["hand"]["plays"]) == (False, [])
    (said,) = await anns.ask("check", "checked", cards=["5C"])
    assert "♦️4" in said["label"]
    assert "♦️4" in (await anns.move(["5C"]))[0]["screen"]["text"]

    first = anns.state
    assert await anns.move(["4D"]) == [{"type": "done"}]
    assert "earlier turn" in (await anns.move(["5C"], first))[0]["screen"]["text"]
    await bos.move(["4C"])
    assert [seat["move"] for seat in watching.state["seats"]] == [["4D"], ["4C"], None, None]
    assert "Beat Bo's ♣️4" in rig.panel(cai).text
    assert "Bo · 12 cards" in rig.board(chat).text
    await rig.say(cai, "4s")
    await anns.until(lambda: anns.state["seats"][2]["move"] == ["4S"])
    assert (await rig.stored(ann)).dm_id == str(rig.dm(ann).id)


async def test_a_page_in_use_stands_in_for_the_dm_until_it_is_idle_or_hidden(web, match):
    rig, (_, ann, bo, _) = web.rig, match
    page = await web.open(bo)
    await page.show()
    before = calls_to(rig, bo)
    await rig.say(ann, "4d")
    await page.until(lambda: page.state["onTurn"] == 1)
    assert calls_to(rig, bo) == before
    table = await rig.table_of(bo)
    assert table.deadline < table.turn_began_at + PROMPT_TIMEOUT + 120

    await rig.jump(IN_USE_SECONDS)
    assert rig.panel(bo).buzzed
    assert plays_on(rig.panel(bo))
    assert (await rig.table_of(bo)).deadline == table.deadline

    await page.move(["4C"])
    assert len(hand_in(rig.panel(bo))) == 13
    await page.show(visible=False)
    await rig.until(lambda: rig.clock.advance(RELOAD_SECONDS) or len(hand_in(rig.panel(bo))) == 12)
    assert rig.clock.now() < page.state["clock"]["endsAt"] - 120 + IN_USE_SECONDS


async def test_each_use_keeps_the_dm_quiet_for_another_minute_and_costs_no_write(web, match):
    rig, (_, ann, *_) = web.rig, match
    page = await web.open(ann)
    await page.show()
    before, version = calls_to(rig, ann), (await rig.table_of(ann)).version
    await rig.jump(30)
    await page.show()
    if not rig.database.shared:
        assert (await rig.table_of(ann)).version == version
    await rig.jump(IN_USE_SECONDS - 5)
    assert calls_to(rig, ann) == before
    await rig.jump(6)
    assert calls_to(rig, ann) == [*before, "send", "delete"]


async def test_the_board_can_wait_while_everyone_is_at_the_web_table(web, match):
    rig, (chat, *users) = web.rig, match
    pages = [await web.open(user) for user in users]
    for page in pages:
        await page.show()
    edits = []
    rig.world.watchers.append(lambda it: it.chat is chat and edits.append(rig.clock.now()))
    for page in pages:
        await page.move()
        for each in pages:
            await each.show()
    assert len(edits) > 1
    assert min(b - a for a, b in itertools.pairwise(edits)) >= UNWATCHED_SECONDS

    await pages[2].show(visible=False)
    await rig.until(lambda: rig.clock.advance(RELOAD_SECONDS) or plays_on(rig.panel(users[2])))
    await rig.command(users[2], None, "auto")
    await rig.wait(5)
    assert min(b - a for a, b in itertools.pairwise(edits)) < 5


async def test_a_closed_dm_at_the_web_table_is_not_called_in_the_chat(web, match):
    rig, (chat, ann, bo, cai) = web.rig, match
    page = await web.open(cai)
    await rig.world.close_dm(cai)
    await rig.say(ann, "4d")
    await page.show()
    await rig.say(bo, "4c")
    assert rig.board(chat).pinged == []
    await rig.jump(IN_USE_SECONDS)
    assert rig.board(chat).pinged == [cai]


async def test_a_session_outlasts_a_restart_and_follows_the_rematch(web, match):
    rig, (chat, ann, bo, cai) = web.rig, match
    spectator = key(rig.board(chat), "Watch").url.partition("#")[2]
    page = await web.open(ann)
    await page.move(["4D"])
    await web.stop()
    await rig.restart()
    await web.start()
    again, watching = await web.connect(web.token), await web.connect(spectator)
    assert again.state["hand"] == page.state["hand"]

    await rig.app.gate.change(again.state["table"], played_out)
    await again.until(lambda: again.state["phase"] == "ended")
    assert sum(" = " in seat["working"] for seat in again.state["result"]["seats"]) == 3
    (replay, _) = await again.control("replay")
    (frame, _) = await again.press("Deal 1", replay["screen"])
    assert frame["screen"]["picture"].startswith("data:image/png")
    await again.press("Rematch")
    for user in (bo, cai):
        await rig.press(user, rig.newest(user, "Rematch"), "Rematch")
    for each in (again, watching, await web.connect(web.token)):
        await each.until(lambda each=each: each.state["phase"] == "playing")
        assert each.state["table"] == (await rig.table_of(ann)).id != page.state["table"]


async def test_a_page_follows_its_player_into_a_tournaments_next_round(web):
    rig, users = web.rig, [web.rig.person(name) for name in ("Ann", "Bo", "Cai", "Dee")]
    chat = rig.group()
    await rig.command(users[0], chat, "tournament", deals="1")
    for user in users:
        await rig.command(user, chat, "join")
    await rig.command(users[0], chat, "deal")
    page = await web.open(users[1])
    await rig.app.gate.change(page.state["table"], played_out)
    await rig.jump(8)
    assert " pt" in (await page.press("Standings"))[0]["screen"]["text"]
    await rig.jump(60)
    await page.until(lambda: "Round 2" in page.state["title"])


async def test_practice_has_hints_the_counter_undo_a_language_and_a_way_back_from_a_retry(web):
    rig = web.rig
    ann = rig.person("Ann")
    await rig.command(ann, None, "new", cap="none", deals="2")
    page = await web.open(ann)
    await page.press("Deal")
    assert "4D" in (await page.control("hint"))[0]["hint"]
    await page.control("counter")
    assert page.state["counter"][0] == {"rank": "3", "suits": "SHD"}
    await page.move()
    await page.control("undo")
    assert len(page.state["hand"]["byRank"]) == 13

    home = page.state["table"]
    await rig.app.gate.change(home, played_out)
    await page.ask("tap", data=f"retry-{home}-1-0-")
    await page.until(lambda: page.state["title"] == "Trying again")
    await page.control("return")
    assert (page.state["table"], page.state["phase"]) == (home, "between")

    (languages, _) = await page.control("language")
    await page.press("简体中文", languages["screen"])
    assert page.of("words")[-1]["language"] == "zh-Hans"
    assert [seat["position"] for seat in page.state["seats"]] == ["", "下家", "对家", "上家"]


async def test_without_an_address_no_message_has_a_link(discord):
    chat, (ann, *_) = await discord.match()
    assert not has_key(discord.panel(ann), "Open table")
    assert not has_key(discord.board(chat), "Watch")
    assert (await discord.table_of(ann)).web_secret == ""
