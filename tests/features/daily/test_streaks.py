"""A streak ends once the bot has been up for 48 hours without a finished daily deal."""

import re

import pytest

from bot.tables.durations import DAY, HOUR, MINUTE
from tests.features.daily.test_in_chat import play, players
from tests.support.evenings import played_out


@pytest.fixture
async def streak(quick, telegram):
    """Plays today's deal, and returns the streak. The first is played just before midnight."""
    rig, group = telegram, telegram.group()
    (ann,) = await players(rig, "Ann")

    async def after_playing():
        await play(rig, ann, group)
        return int(re.search(r"(\d+) days? in a row", rig.newest(ann, "Share").text)[1])

    await rig.jump(DAY - rig.clock.now() % DAY - 30 * MINUTE)
    assert await after_playing() == 1
    return after_playing


@pytest.mark.parametrize(
    ("gap", "days"), [(25 * HOUR, 2), (2 * DAY - 5 * MINUTE, 2), (2 * DAY + MINUTE, 1)]
)
async def test_only_the_time_between_two_deals_counts(telegram, streak, gap, days):
    await telegram.jump(gap)
    assert await streak() == days


@pytest.mark.parametrize(("up", "days"), [(23 * HOUR, 2), (25 * HOUR, 1)])
async def test_an_outage_is_left_out_and_idle_time_around_it_is_not(telegram, streak, up, days):
    await telegram.jump(up)
    await telegram.restart(after=3 * DAY)
    await telegram.jump(up)
    assert await streak() == days


async def test_an_outage_is_never_forgotten(telegram, streak):
    await telegram.restart(after=3 * DAY)
    assert await streak() == 2
    await telegram.restart(after=30 * DAY)
    assert await streak() == 3


async def test_yesterdays_try_stays_open_beside_todays_and_both_count(quick, discord):
    rig, group = discord, discord.group()
    (ann,) = await players(rig, "Ann")
    await rig.command(ann, group, "daily")
    yesterdays = await rig.table_of(ann)
    await rig.jump(DAY)
    await play(rig, ann, group)
    assert await rig.tables_of(ann) == [yesterdays.id]

    await rig.command(ann, None, "pause")
    await rig.app.gate.change(yesterdays.id, played_out)
    await rig.jump(DAY)
    await play(rig, ann, group)
    assert "3 days in a row" in rig.newest(ann, "Share").text
