"""The guide in a DM, and in a channel for someone whose DMs are closed."""

import pytest

from bot.screens.taps import Tap, Verb
from bot.tables.durations import DAY
from bot.tables.table import Turn
from tests.support.evenings import ask, finish_deal, tap
from tests.support.learning import follow_guide, guide_of, right_button
from tests.support.reading import hand_in, has_key, plays_on
from tests.support.standins.world import Key

OFFER = "Learn in five minutes"


def at(deal, move):
    return lambda guide: guide.turn == Turn(deal, move)


async def learner(rig, preset=""):
    ann = rig.person("Ann")
    await rig.command(ann, None, "learn", preset)
    return ann


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["tiantian", "taiwan"])
async def test_it_is_played_to_its_end_counts_nowhere_and_leads_to_a_real_game(rig, preset):
    ann = await learner(rig, preset)
    read = await follow_guide(rig, ann)
    assert sum("🎓" in text for text in read) == len(read) > 16
    ending = rig.newest(ann)
    assert "You know the game now" in ending.text
    fresh = rig.person("Ann")
    for command in ("stats", "history"):
        assert await rig.command(ann, None, command) == await rig.command(fresh, None, command)

    await rig.press(ann, ending, "Play a real game")
    table = await rig.table_of(ann)
    assert (table.mode.name, table.options.preset, table.started) == ("practice", preset, True)


async def test_a_first_start_offers_it_and_one_tap_skips_it(rig):
    ann = rig.person("Ann")
    await rig.command(ann, None, "start" if rig.world.platform == "telegram" else "help")
    await rig.press(ann, rig.newest(ann), OFFER)
    assert "Be the first to play all your cards" in rig.newest(ann).text
    await rig.press(ann, rig.newest(ann), "Skip")
    assert await guide_of(rig, ann) is None
    assert has_key(rig.newest(ann), "Play a real game")


async def test_the_rules_offer_it_for_the_game_that_they_describe(rig):
    ann = rig.person("Ann")
    await rig.command(ann, None, "rules", "capsa")
    await rig.press(ann, rig.newest(ann), OFFER)
    assert (await guide_of(rig, ann)).options.preset == "capsa"


async def test_help_in_a_group_leads_to_it_under_that_tables_rules(rig):
    chat, _ = await rig.lobby("Ann", preset="pusoy_dos")
    bo = rig.person("Bo")
    await rig.press(bo, await ask(rig, bo, chat, "help"), OFFER)
    assert "Pusoy Dos" in rig.newest(bo).text
    assert "Play ♣️3" in rig.newest(bo).text


async def test_a_lobby_offers_it_only_to_those_who_have_never_played(rig):
    ann = rig.person("Ann")
    await rig.command(ann, None, "new", deals="1")
    assert has_key(rig.newest(ann), OFFER)
    await rig.command(ann, None, "deal")
    await finish_deal(rig, ann)
    bo = await learner(rig)
    await rig.press(bo, rig.newest(bo), "Skip")
    cai = rig.person("Cai")
    chat, _ = await rig.lobby("Dee")
    for user in (ann, bo, cai):
        await rig.command(user, None, "help")
        await rig.command(user, chat, "join")
    assert [has_key(rig.newest(user), OFFER) for user in (ann, bo, cai)] == [False, False, True]


async def test_a_wrong_try_gets_a_kind_word_and_changes_nothing(rig):
    ann = await learner(rig, "hong_kong")
    await follow_guide(rig, ann, until=at(1, 4))
    assert "Good try. Too low" in await rig.say(ann, "Jc")
    assert "save it for later. Play ♠️J now" in await rig.say(ann, "2s")
    assert "You may pass, but this time play ♠️J" in await rig.say(ann, "pass")
    assert "Play ♠️J" in await rig.command(ann, None, "hint")
    assert "one step at a time" in await rig.command(ann, None, "auto")
    assert (await guide_of(rig, ann)).turn == Turn(1, 4)
    await rig.say(ann, "Js")
    assert (await guide_of(rig, ann)).turn > Turn(1, 4)


async def test_it_waits_even_for_someone_whose_only_move_is_usually_played(rig):
    ann = rig.person("Ann")
    await rig.press(ann, await ask(rig, ann, None, "settings"), "Only one")
    assert (await rig.stored(ann)).settings.play_only_move
    await rig.command(ann, None, "learn")
    await rig.wait(30)
    assert (await guide_of(rig, ann)).turn == Turn(1, 0)


async def test_it_survives_a_restart_and_is_taken_up_where_it_was(rig):
    ann = await learner(rig)
    await rig.press(ann, rig.newest(ann), plays_on(rig.newest(ann))[0])
    await rig.restart()
    await rig.wait(6)
    await rig.command(ann, None, "learn")
    assert "2/16" in rig.newest(ann).text
    await rig.press(ann, rig.newest(ann), right_button(rig.newest(ann), await guide_of(rig, ann)))
    assert (await guide_of(rig, ann)).turn > Turn(1, 4)


@pytest.mark.parametrize(
    "when",
    [at(1, 0), pytest.param(lambda guide: guide.awaits_next_deal, marks=pytest.mark.slow)],
    ids=["playing", "between"],
)
async def test_it_gives_way_when_a_real_table_deals(rig, when):
    chat, (ann, bo) = await rig.lobby("Ann", "Bo")
    await rig.press(bo, rig.newest(bo), OFFER)
    await follow_guide(rig, bo, until=when)
    await rig.command(ann, chat, "deal")
    assert (await guide_of(rig, bo)).pause
    await rig.command(bo, None, "learn")
    assert not (await guide_of(rig, bo)).pause


async def test_one_left_idle_can_be_kept_like_any_table(rig):
    ann = await learner(rig)
    await rig.jump(28 * DAY)
    await rig.press(ann, rig.newest(ann), "Keep the table")
    assert (await guide_of(rig, ann)).closes_at is None


@pytest.mark.parametrize("value", ["skip", "play", "poker"])
async def test_its_buttons_do_nothing_to_another_table(rig, value):
    _, (ann, _) = await rig.match("Ann", "Bo")
    table = await rig.table_of(ann)
    button = Key("", Tap(Verb.LEARN, table.id, value).data)
    assert "no longer works" in await rig.press(ann, rig.panel(ann), button)
    assert await rig.tables_of(ann) == [table.id]
    assert (await rig.table_of(ann)).members.keys() == table.members.keys()


@pytest.mark.slow
async def test_with_dms_closed_it_is_played_in_the_channel(discord):
    rig, ann, chat = discord, discord.person("Ann"), discord.group()
    await rig.world.close_dm(ann)
    await rig.command(ann, chat, "learn")
    panel = await tap(rig, ann, rig.newest(chat, "Play here", ann), "Play here")
    assert len(hand_in(panel)) == 13
    began_at = rig.clock.now()
    await follow_guide(rig, ann, chat)
    assert rig.clock.now() - began_at < 5
    assert has_key(rig.newest(chat, reader=ann), "Play a real game")
    assert all(message.only_for is ann for message in rig.messages(chat, ann))
