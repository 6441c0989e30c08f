"""A lock has one holder, who knows that it is lost before anyone else can have it."""

import asyncio

import pytest

from bot.store.errors import Unavailable
from bot.store.urls import parse_url
from tests.support.postgres import end_sessions

locks = pytest.importorskip("bot.store.locks", reason="needs the postgres extra")


@pytest.fixture
async def lock(postgres_url):
    made = []

    def make(name="token", url=postgres_url):
        made.append(locks.Lock(parse_url(url), name))
        return made[-1]

    yield make
    for each in made:
        each.release()


async def taken(lock):
    async with asyncio.timeout(30):
        while not await lock.take():
            await asyncio.sleep(0.02)


async def test_each_token_has_one_holder_until_it_lets_go(lock):
    holder, standby, unrelated = lock(), lock(), lock("another token")
    assert [await each.take() for each in (holder, standby, unrelated)] == [True, False, True]
    holder.release()
    await taken(standby)


async def test_asking_whether_a_lock_is_held_does_not_take_it(lock):
    asker, holder = lock(), lock()
    assert not await asker.is_held_by_another()
    assert await holder.take()
    assert await asker.is_held_by_another()


async def test_the_holder_hears_of_a_dropped_connection_without_waiting_for_a_beat(
    lock, postgres_url, monkeypatch
):
    monkeypatch.setattr(locks, "BEAT_SECONDS", 100)
    monkeypatch.setattr(locks, "HOLDER_SECONDS", 100)
    holder = lock()
    await holder.take()
    keeping = asyncio.create_task(holder.keep())
    await end_sessions(postgres_url)
    await asyncio.wait_for(keeping, 20)
    with pytest.raises(Unavailable):
        await holder.take()
    await taken(holder)


async def test_a_holder_that_is_cut_off_gives_up_before_the_standby_takes_over(
    lock, cable, monkeypatch
):
    holder, standby = lock(url=cable.url), lock()
    monkeypatch.setattr(locks, "SERVER_SECONDS", 1.5)
    await holder.take()
    monkeypatch.setattr(locks, "HOLDER_SECONDS", 1.0)
    await holder.take()
    monkeypatch.undo()
    cable.fall_silent()
    keeping = asyncio.create_task(holder.keep())
    await taken(standby)
    assert keeping.done()
