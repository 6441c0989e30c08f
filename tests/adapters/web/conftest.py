import pytest

from tests.support.evenings import code_in
from tests.support.pages import Web


@pytest.fixture
async def web(both):
    """Its rig has Discord first, and then Telegram."""
    started = Web(both)
    await started.start()
    yield started
    await started.stop()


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


@pytest.fixture
async def entrants(web):
    """Four people in a tournament's first round, which is of one deal."""
    rig, chat = web.rig, web.rig.group()
    users = [rig.person(name) for name in ("Ann", "Bo", "Cai", "Dee")]
    await rig.command(users[0], chat, "tournament", deals="1")
    for user in users:
        await rig.command(user, chat, "join")
    await rig.command(users[0], chat, "deal")
    return users
