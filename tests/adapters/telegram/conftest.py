import pytest

from tests.adapters.telegram.harness import Served
from tests.support.clocks import ManualClock
from tests.support.standins.telegram import TelegramStandIn


@pytest.fixture
async def world():
    """Its clock stands still, so a chat takes four calls until a test advances it."""
    world = TelegramStandIn(ManualClock())
    await world.start()
    yield world
    await world.stop()
    assert world.violations == []


@pytest.fixture
async def idle_bot(world):
    served = Served(world)
    yield served
    await served.stop()


@pytest.fixture
async def bot(idle_bot):
    await idle_bot.start()
    return idle_bot


@pytest.fixture
def ann(world):
    return world.add_user("Ann Lee")


@pytest.fixture
def bo(world):
    return world.add_user("Bo")


@pytest.fixture
def group(world, ann):
    return world.add_group("Cards", admins=[ann])


@pytest.fixture
async def dm(world, ann):
    """Ann's DM, which she has opened."""
    await world.command(ann, world.dm(ann), "start")
    return world.dm(ann)
