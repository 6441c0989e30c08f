"""What people really do in Discord and Telegram: mentions, forwards, anonymity, muted bots."""

from dataclasses import replace

import pytest

from bot.game import IllegalMove, Reason, from_codes
from bot.languages import Language
from bot.screens.illegal_moves import explained
from bot.store import chats
from bot.tables.turns import RefusedMove
from tests.support.evenings import ask, code_in, one_deal_match, shared_match, top
from tests.support.reading import has_key


async def test_a_lobby_that_cannot_be_posted_stays_open_and_its_host_is_told(telegram):
    rig, ann, chat = telegram, telegram.person("Ann"), telegram.group()
    await rig.command(ann, None, "help")
    rig.world.restrict(chat, post=False)
    await rig.command(ann, chat, "new")
    assert "I cannot post in this table's chat" in rig.newest(ann).text
    assert (await rig.table_of(ann)).ending is None


async def test_a_private_thread_without_the_bot_traps_no_host(discord):
    rig, ann = discord, discord.person("Ann")
    thread = rig.world.add_thread(rig.group(), "ours", private=True)
    assert "I may not post" in await rig.command(ann, thread, "new")
    assert await rig.tables_of(ann) == []


async def test_each_discord_chat_is_stored_with_its_server_parent_and_visibility(discord):
    rig, ann = discord, discord.person("Ann")
    channel, hidden = rig.group(), rig.world.add_group("staff", private=True)
    thread = rig.world.add_thread(channel, "game")
    stored = []
    for place in (channel, thread, hidden):
        await rig.command(ann, place, "help")
        chat = await rig.database.read(chats.find, "discord", str(place.id), "")
        assert chat.server_id == str(place.guild_id)
        stored.append((chat.parent_id, chat.public))
    assert stored == [("", True), (str(channel.id), True), ("", False)]


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        (("start",), "How to play"),
        (("rules",), "Low to high"),
        (("top",), "Top players"),
        (("deal",), "already started"),
        (("kick", "Bo"), "Bo was removed"),
        (("end",), "The table was ended"),
        (("hand",), "cannot tell who you are"),
    ],
)
async def test_an_anonymous_admin_may_do_what_needs_no_seat(telegram, command, answer):
    chat, _ = await telegram.match("Ann", "Bo")
    await telegram.act(telegram.world.anonymous_command(chat, *command))
    assert answer in telegram.newest(chat).text


async def test_someone_posting_as_a_channel_is_no_admin(telegram):
    chat, _ = await telegram.match("Ann", "Bo")
    await telegram.act(telegram.world.anonymous_command(chat, "end", as_channel=True))
    assert "not playing" in telegram.newest(chat).text


async def test_a_mention_names_the_player_to_kick(rig):
    chat, (ann, bo, twin) = await rig.match("Ann", "Bo", "Bo")
    stranger = rig.person("Ann")
    assert "No other player" in await rig.command(ann, chat, "kick", rig.world.mention(stranger))
    await rig.command(ann, chat, "kick", rig.world.mention(twin))
    assert [bool(await rig.tables_of(user)) for user in (bo, twin)] == [True, False]


@pytest.mark.parametrize("how", ["username", "reply"])
async def test_on_telegram_so_does_a_username_or_a_reply(telegram, how):
    rig = telegram
    chat, (ann, bo, cat) = await rig.match("Ann", "Bo", "river_cat")
    rig.world.set_username(bo, "River_Cat")
    for user in (bo, cat):
        await rig.command(user, None, "hand")
    if how == "reply":
        await rig.act(rig.world.reply(ann, chat, "/kick", to=bo))
    else:
        await rig.command(ann, chat, "kick", "@river_cat")
    assert "Bo was removed" in rig.newest(chat).text


async def test_a_player_kicked_from_the_other_platform_is_told(both):
    (home, _), (ann, _, cai, _) = await shared_match(both)
    await both.command(ann, home, "kick", "Cai")
    assert "You were removed" in both.newest(cai).text


@pytest.mark.parametrize("how", ["forward", "say"])
async def test_an_invitation_forwarded_or_pasted_whole_takes_a_seat(rig, how):
    chat, (ann,) = await rig.lobby("Ann")
    invitation = (await ask(rig, ann, chat, "invite")).text
    assert code_in(invitation)
    bo = rig.person("Bo")
    await rig.act(getattr(rig.world, how)(bo, invitation))
    assert "You have a seat" in rig.newest(bo).text


@pytest.mark.parametrize("text", ["4d", "/leave"])
async def test_no_other_forwarded_message_is_obeyed(rig, text):
    chat, (ann, *_) = await rig.match()
    await rig.act(rig.world.forward(ann, text))
    assert "only on invitations" in rig.newest(ann).text
    assert "Ann ◀ · 13 cards" in rig.board(chat).text


@pytest.mark.parametrize(("word", "answer"), [("提示", "Hint:"), ("規則", "Low to high")])
async def test_a_command_typed_as_a_bare_word_is_obeyed(rig, word, answer):
    _, (ann,) = await rig.match("Ann", hints="true")
    assert answer in await rig.say(ann, word)


async def test_a_play_called_by_the_wrong_name_is_offered_under_the_right_one(rig):
    chat, (ann, *_) = await rig.match()
    assert "no flush. To play them as a straight" in await rig.say(ann, "flush 4d 5c 6s 7d 8c")
    await rig.press(ann, rig.newest(ann), rig.newest(ann).keys[0])
    assert "Ann · 8 cards" in rig.board(chat).text


async def test_the_board_keeps_the_opening_play_in_sight_after_a_free_pass(rig):
    chat, (ann, bo, *_) = await rig.match(must_beat="false")
    await rig.say(ann, "4d")
    await rig.say(bo, "pass")
    assert "Ann ♦️4\nBo passed" in rig.board(chat).text


@pytest.mark.parametrize("known", [True, False], ids=["moved now", "moved by the first release"])
async def test_a_tap_from_before_a_supergroup_upgrade_orphans_no_history(telegram, known):
    rig = telegram
    chat, (ann, _) = await one_deal_match(rig, "Ann", "Bo")
    standings = await top(rig, ann, chat)
    await rig.command(ann, chat, "new")
    old = rig.board(chat)
    await rig.world.upgrade(chat)
    await rig.until(lambda: rig.board(chat) is not old)
    if not known:
        await rig.database.write(chats.update_row, 1, former_channel_id=None)
    cai = rig.person("Cai")
    await rig.command(cai, None, "help")
    await rig.command(ann, chat, "invite")
    code = code_in(rig.newest(chat).text)
    await rig.press(cai, old, replace(old.keys[0], data=f"join-0-0-0-{code}"))
    assert "Cai" in rig.board(chat).text
    assert "Shared table" not in rig.board(chat).text
    assert has_key(rig.board(chat), "Deal")
    assert await top(rig, ann, chat) == standings != {}


async def test_a_refusal_gives_the_true_reason(discord):
    _, (ann, *_) = await discord.match()
    assert "same card twice" in await discord.say(ann, "4d 4d")
    assert "anything" not in await discord.say(ann, "pass")
    four = IllegalMove(Reason.NOT_A_COMBINATION, from_codes("5D 5C 5H 5S"))
    table = await discord.table_of(ann)
    refused = RefusedMove(four, table.match.deal.view(0), table)
    assert "fifth card" in explained(refused, Language.ENGLISH).text
