import pytest

from tests.support.pages import Web


@pytest.fixture
async def web(both):
    """Its rig has Discord first, and then Telegram."""
    started = Web(both)
    await started.start()
    yield started
    await started.stop()
