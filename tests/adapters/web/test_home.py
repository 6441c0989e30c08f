"""The home: who has one, what it reaches, and choosing a name."""

import pytest

from adapters.web.local import LocalAdmission
from bot.chat.actions import Action
from bot.languages import Language
from bot.tables.participants import Person
from tests.adapters.web.test_friends import controls, room  # noqa: F401
from tests.adapters.web.test_local import SECRET, app  # noqa: F401
from tests.support.evenings import finish_deal, played_out

# ruff: noqa: F811


def refused(answers):
    return "no longer works" in answers[0].get("screen", {}).get("text", "")


async def send(page, data):
    return await page.ask("tap", data=data)


async def rename(page, name):
    data = {"verb": "name", "table": 0, "value": "", "turn": [0, 0]}
    return await page.ask("tap", data=data, text=name)


async def practised(rig, user, **options):
    await rig.command(user, None, "new", deals="1", **options)
    await rig.command(user, None, "deal")
    return await finish_deal(rig, user)


def on_telegram(rig, name="Ann"):
    return rig.person(name, on=rig.standins[1])


async def test_a_personal_link_opens_its_table_and_has_no_home(web):
    rig = web.rig
    ann = rig.person("Ann")
    earlier = await practised(rig, ann)
    await rig.command(ann, rig.group(), "new")
    other = await rig.table_of(ann)
    await rig.command(ann, None, "new")
    page = await web.open(ann)
    own = page.state["table"]
    assert "home" not in controls(page)
    taps = [("home",), ("new",), ("visit", other.id), ("match", earlier.id)]
    for tap in taps:
        assert refused(await page.tap(*tap)), tap
    again = await web.connect(web.token, at=f"{other.id}&home=1")
    assert (again.state["table"], again.state["home"]) == (own, None)
    posing = await web.connect("p" + web.token[1:])
    assert (await posing.refusal())["title"] == "This link no longer works"


async def test_launch_data_reaches_their_other_tables_even_after_a_reload(web):
    rig = web.rig
    ann, bo = on_telegram(rig), on_telegram(rig, "Bo")
    await rig.command(bo, None, "new")
    chat = rig.group(on=rig.standins[1])
    await rig.command(ann, None, "new")
    page = await web.open(ann)
    await rig.command(ann, chat, "new")
    await page.control("home")
    assert [each["label"] for each in page.state["home"]["tables"]] == ["Back to the lobby"]
    await rig.command(ann, chat, "deal")
    await page.until(lambda: page.state["home"]["tables"][0]["label"] == "Continue")
    await page.tap("visit", await rig.practice_of(bo))
    assert page.state["home"]

    await send(page, page.state["home"]["tables"][0]["data"])
    table = await rig.table_of(ann)
    assert (page.state["table"], page.state["home"]) == (table.id, None)
    assert table.people[(await rig.stored(ann)).id].elsewhere
    again = await web.connect(web.token, at=f"{table.id}&home=1")
    assert (again.state["table"], again.state["home"]["name"]) == (table.id, "Ann")
    theirs = await web.connect(web.token, at=await rig.practice_of(bo))
    assert theirs.state["ownName"] is None
    assert theirs.state["lobby"]["seats"][0]["name"] == "Ann"


@pytest.mark.slow
async def test_every_past_match_is_on_some_page_and_only_their_own_opens(web):
    rig = web.rig
    ann, bo = on_telegram(rig), rig.person("Bo")
    played = [await practised(rig, ann) for _ in range(6)]
    played.append(await practised(rig, ann, preset="taiwan"))
    others = await practised(rig, bo)
    await rig.command(ann, None, "new")
    page = await web.open(ann)
    await page.control("home")
    first = page.state["home"]
    await send(page, first["older"])
    last = page.state["home"]
    assert (first["newer"], last["older"], last["showing"]) == (None, None, "6-7 of 7")
    listed = first["matches"] + last["matches"]
    assert [each["replay"]["table"] for each in listed] == [t.id for t in reversed(played)]
    for match, table in zip(listed, reversed(played), strict=True):
        net = table.match.scores[0].net[0]
        assert (int(match["net"].replace("−", "-")), match["won"]) == (net, net > 0)
    for data in (listed[-1]["replay"], listed[-1]["review"]["data"]):
        assert not refused(await send(page, data))
        assert refused(await send(page, data | {"table": others.id}))

    assert [(g["label"], g["chosen"]) for g in last["games"]] == [
        ("Tiantian", False),
        ("Taiwan", True),
    ]
    await send(page, last["games"][0]["data"])
    trend = page.state["home"]["trends"][0]
    assert len(trend["points"]) == 7
    assert trend["points"][-1] == sum(t.match.scores[0].net[0] for t in played[:6])


async def test_a_new_match_ends_the_one_under_way_only_once_they_agree(web):
    rig = web.rig
    ann = on_telegram(rig)
    await rig.command(ann, None, "new")
    page = await web.open(ann)
    first = page.state["table"]
    await page.control("home")
    await page.tap("new")
    assert (page.state["table"], page.state["home"]) == (first, None)
    await page.press("Deal")
    await page.control("home")
    (question, _) = await page.tap("new")
    assert not (await rig.app.gate.get(first)).ending
    await page.press("End it", question["screen"])
    assert (await rig.app.gate.get(first)).ending
    assert (page.state["phase"], page.state["home"]) == ("lobby", None)


async def test_a_guests_home_has_only_their_own_matches_and_gives_way_to_a_deal(room):
    await room.host.press("Deal")
    before = await room.play_out()
    await room.host.control("newMatch")
    bo = (await room.guest("Bo")).open
    await bo.control("home")
    assert bo.state["home"]["matches"] == []
    assert "newMatch" not in [each["name"] for each in bo.state["home"]["starts"]]
    for verb in ("match", "replay", "record", "review", "retry"):
        assert refused(await bo.tap(verb, before.id, turn=(1, 0))), verb
    assert bo.state["home"]

    await room.host.press("Deal")
    await bo.until(lambda: bo.state["hand"])
    assert bo.state["home"] is None
    together = await room.play_out()
    for page, expected in ((bo, [together]), (room.host, [together, before])):
        await page.control("home")
        listed = [each["replay"]["table"] for each in page.state["home"]["matches"]]
        assert listed == [table.id for table in expected]


async def test_a_host_and_a_guest_choose_names_that_everyone_sees_and_a_restart_keeps(room):
    def seated(page):
        return [seat["name"] for seat in page.state["lobby"]["seats"][:2]]

    bo = await room.guest("Bo")
    assert "see you as Ann" in str(room.host.state["lobby"]["offers"])
    await rename(room.host, "  Mei\n@all ")
    assert "see you as" not in str(room.host.state["lobby"]["offers"])
    await rename(bo.open, "Bobo")
    assert "Type your name" in (await rename(bo.open, "\u200b"))[0]["screen"]["text"]
    for page in (room.host, bo.open):
        await page.until(lambda page=page: seated(page) == ["Mei ＠all", "Bobo"])
    await room.restart()
    assert seated(room.host) == ["Mei ＠all", "Bobo"]


async def test_someone_with_a_chat_account_keeps_its_name(web):
    ann = on_telegram(web.rig)
    await web.rig.command(ann, None, "new")
    assert refused(await rename(await web.open(ann), "Bo"))


async def test_play_opens_on_the_home_unless_a_match_is_under_way_or_asked_for(app):
    async def opened(**flags):
        admission = LocalAdmission(app, Person(0, "terminal", "me", "Me"), SECRET)
        await admission.begin(flags, afresh=False)
        return admission, await admission.reader(SECRET, Language.ENGLISH)

    assert (await opened())[1].opens_at_home
    admission, player = await opened(deals="1")
    assert not player.opens_at_home
    await admission.act(Action("deal"))
    assert not (await opened())[1].opens_at_home
    await app.gate.change(player.table.id, played_out)
    assert (await opened())[1].opens_at_home
