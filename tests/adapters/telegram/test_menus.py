"""The command menu in each language."""

from bot.languages import Language
from bot.platform.events import Typed
from tests.adapters.screens import screen
from tests.adapters.telegram.harness import requests, until
from tests.support.menu import MENU


def menu_in(say):
    return {entry.name: say(entry.description) for entry in MENU}


async def test_the_menu_is_english_except_for_chinese_apps(world, bot):
    await until(lambda: len(world.menus) == 2)
    assert world.menus[None, ""] == menu_in(Language.ENGLISH)
    assert world.menus[None, "zh"] == menu_in(Language.SIMPLIFIED)


async def test_a_group_is_not_offered_the_command_that_would_show_it_cards(world, bot):
    await until(lambda: len(world.group_menus) == 2)
    for code, say in (("", Language.ENGLISH), ("zh", Language.SIMPLIFIED)):
        assert menu_in(say).items() - world.group_menus[code].items() == {
            ("play", say("Play cards"))
        }


async def test_a_traditional_readers_dm_gets_its_own_menu_once(world, bot, group):
    reader, other = world.add_user("阿明", "zh-TW"), world.add_user("小红", "zh-CN")
    await world.command(reader, group, "help")
    for user in (reader, reader, other):
        await world.say(user, "你好")
    await bot.event(4)
    await until(lambda: len(world.menus) == 3)
    assert world.menus[world.dm(reader), ""] == menu_in(Language.TRADITIONAL)
    assert len(requests(world, "setMyCommands")) == 5


async def test_a_menu_is_set_after_a_passing_fault(world, idle_bot):
    world.refuse(502, "Bad Gateway", method="setMyCommands", times=2)
    await idle_bot.start()
    await until(lambda: len(world.menus) == 2)


async def test_a_refused_menu_does_not_stop_serving(world, idle_bot, ann, caplog):
    world.refuse(400, "Bad Request: BOT_COMMAND_INVALID", method="setMyCommands")
    await idle_bot.start()
    await until(lambda: (None, "zh") in world.menus)
    assert "refused the en command menu" in caplog.text
    assert (list(world.menus), list(world.group_menus)) == ([(None, "zh")], ["", "zh"])
    await world.say(ann, "hello")
    assert (await idle_bot.event()).action == Typed("hello")
    assert (await idle_bot.show(world.dm(ann), screen("Welcome"))).text == "Welcome"
