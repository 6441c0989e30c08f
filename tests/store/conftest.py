import pytest

from tests.support.stock import tables_at


@pytest.fixture
async def tables(each_url):
    """The table service, on each kind of database in turn."""
    async with tables_at(each_url) as service:
        yield service


@pytest.fixture
async def rivals(tables, each_url):
    """Two writers. On PostgreSQL they share nothing but the server, as two processes do."""
    if not tables.database.shared:
        yield tables, tables
        return
    async with tables_at(each_url) as other:
        yield tables, other
