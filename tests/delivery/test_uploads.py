"""Where uploads get no answer, the game goes on in text."""

from bot.delivery.uploads import PAUSES
from bot.platform.messenger import Address
from bot.platform.screen import File, Screen
from tests.support.evenings import finish_deal
from tests.support.reading import hand_in, has_key, plays_on

RECORD = Screen("Here it is", file=File("match.json", b"{}"))


async def test_boards_and_panels_go_on_in_text_until_uploads_work_again(rig):
    chat, (ann, bo, cai, _) = await rig.match(clock="none")
    rig.world.stall_uploads()
    await rig.say(ann, "4d")
    assert plays_on(rig.panel(bo))
    assert "Bo ◀" in rig.board(chat).text
    assert rig.panel(bo).picture is rig.board(chat).picture is None
    rig.world.stall_uploads(False)
    await rig.wait(PAUSES[0])
    await rig.say(bo, "J")
    assert rig.panel(cai).picture
    assert rig.board(chat).picture


async def test_a_result_comes_in_text_and_holds_up_no_later_message(rig):
    chat, (ann, *_) = await rig.match(deals="2")
    rig.world.stall_uploads()
    await finish_deal(rig, ann)
    await rig.wait(30)
    for place in (chat, ann):
        assert any("wins deal 1" in message.text for message in rig.messages(place))
    assert "Deal 2" in rig.panel(ann).text


async def test_a_reply_comes_in_text(rig):
    ann = rig.person("Ann")
    await rig.command(ann, None, "help")
    rig.world.stall_uploads()
    assert "Low to high" in await rig.command(ann, None, "rules")


async def test_a_panel_in_a_channel_comes_in_text(discord):
    chat, (ann, *_) = await discord.match()
    discord.world.stall_uploads()
    await discord.press(ann, discord.board(chat), "My hand")
    panel = discord.newest(chat, reader=ann)
    assert len(hand_in(panel)) == 13
    await discord.press(ann, panel, "♦️4")
    assert len(hand_in(panel)) == 12


async def test_a_file_gives_way_to_an_apology(rig):
    ann = rig.person("Ann")
    await rig.command(ann, None, "help")
    outbox, dm = rig.deliveries[0].outbox, Address(str(rig.dm(ann).id), private=True)
    rig.world.stall_uploads()
    outbox.reply(dm, RECORD)
    await rig.wait(20)
    assert "could not send the file" in rig.newest(ann).text
    rig.world.stall_uploads(False)
    outbox.reply(dm, RECORD)
    await rig.wait(5)
    assert rig.newest(ann).file == b"{}"


async def test_someone_with_no_dm_is_told_that_their_file_did_not_go(discord):
    chat, (ann,) = await discord.match("Ann", cap="none", deals="1")
    await finish_deal(discord, ann)
    bo = discord.person("Bo")
    await discord.command(bo, chat, "history")
    listed = discord.newest(chat, reader=bo)
    await discord.press(bo, listed, listed.keys[0])
    offer = discord.newest(chat, reader=bo)
    assert has_key(offer, "Download")
    discord.world.stall_uploads()
    assert "could not send the file" in await discord.press(bo, offer, "Download")


async def test_a_chat_that_fails_text_as_well_keeps_its_pictures(rig):
    chat, (ann, *_) = await rig.match(clock="none")
    rig.world.inject("error", chat=chat, times=3)
    await rig.say(ann, "4d")
    assert "Bo ◀" in rig.board(chat).text
    assert rig.board(chat).picture
