import pytest

from tests.support.hosting import Host


@pytest.fixture
async def host(tmp_path):
    async with Host(tmp_path) as started:
        yield started
