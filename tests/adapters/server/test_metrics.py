"""The figures follow what happens at the tables and on the platforms."""

import asyncio
import json
import logging
import socket
from dataclasses import replace
from functools import partial

import pytest

from adapters.server.metrics import FAILING_SECONDS, Metrics, Monitor
from adapters.server.settings import BadSetting
from bot.platform.failures import TryLater
from bot.platform.messenger import Address
from bot.platform.screen import Screen
from bot.service.reports import Reports
from bot.store import seen_events
from bot.store.errors import Unavailable
from tests.support import damage, stock
from tests.support.hosting import fetch, free_port
from tests.support.process import eventually


@pytest.fixture
async def tables(sqlite_url):
    async with stock.tables_at(sqlite_url) as service:
        yield service


@pytest.fixture
def metrics(tables):
    with Metrics(tables).collecting() as collecting:
        yield collecting


def figure(metrics, name, **labels):
    return metrics.registry.get_sample_value(f"chudadi_{name}", labels)


async def test_each_move_and_each_prompt_counts_once(tables, metrics):
    table, moves = await stock.dealt(tables, "Ann", deals="1"), 0
    reports = Reports(tables)
    reports.on_prompt = metrics.prompted
    while not table.ending:
        tables.clock.advance(2)
        for _ in range(2):
            reports.prompted(table)
            await reports.flush()
        await tables.change(table.id, lambda table, _now: replace(table))
        table, moves = await tables.change(table.id, stock.next_move(table)), moves + 1
    assert figure(metrics, "moves_total") == moves
    assert figure(metrics, "delivery_lag_seconds_count", platform="telegram") == moves
    assert figure(metrics, "delivery_lag_seconds_sum", platform="telegram") == 2 * moves


async def test_a_429_is_told_from_an_outage(rig):
    metrics, platform = Metrics(rig.app.gate), rig.world.platform
    messenger = metrics.metered(rig.deliveries[0].outbox.messenger)
    group = rig.group()
    send = partial(messenger.send, Address(str(group.id)), Screen("Hello"))
    await send("1")
    for fault in ("error", "throttle"):
        rig.world.inject(fault)
        with pytest.raises(TryLater):
            await send(fault)
    assert figure(metrics, "throttles_total", platform=platform) == 1
    assert figure(metrics, "calls_total", platform=platform, outcome="done") == 1
    assert figure(metrics, "calls_total", platform=platform, outcome="delayed") == 2


async def test_a_429_that_discords_library_sits_out_counts_too(discord):
    messenger, group = discord.deliveries[0].outbox.messenger, discord.group()
    discord.world.inject("throttle", seconds=0.01)
    with Metrics(discord.app.gate).collecting() as metrics:
        sending = asyncio.create_task(messenger.send(Address(str(group.id)), Screen("Hello"), "1"))
        await eventually(lambda: figure(metrics, "throttles_total", platform="discord"), 20)
        discord.clock.advance(1)
        await sending


async def test_errors_are_counted_and_warnings_are_not(metrics):
    logging.getLogger("bot.anything").warning("passing")
    logging.getLogger("bot.anything").error("lasting")
    assert figure(metrics, "errors_total") == 1


async def test_any_failed_write_spoils_health_for_a_while(tables, metrics):
    port = free_port()
    async with Monitor(tables, {}, metrics).listening("127.0.0.1", int(port)):
        with pytest.raises(Unavailable), damage.full_disk():
            await tables.database.write(seen_events.first_time, "discord", "1", 0)
        status, report = await fetch(port, "/healthz")
        assert (status, json.loads(report)) == (503, {"database": "unavailable"})
        tables.clock.advance(FAILING_SECONDS + 1)
        assert (await fetch(port, "/healthz"))[0] == 200


async def test_damage_that_a_query_meets_spoils_health_for_good(tmp_path, metrics):
    folder, port = tmp_path / "damaged", free_port()
    damage.bad_page(file := await damage.stocked(folder))
    async with (
        stock.tables_at(file) as tables,
        Monitor(tables, {}, metrics).listening("127.0.0.1", int(port)),
    ):
        with pytest.raises(Unavailable):
            await tables.get(1)
        tables.clock.advance(FAILING_SECONDS + 1)
        status, report = await fetch(port, "/healthz")
    assert (status, json.loads(report)) == (503, {"database": "damaged"})


async def test_a_port_in_use_is_one_line(tables, metrics):
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(BadSetting, match=r"already in use\. Change METRICS_PORT"),
    ):
        async with Monitor(tables, {}, metrics).listening(*taken.getsockname()):
            pass
