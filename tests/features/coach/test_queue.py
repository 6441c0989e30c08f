"""Reviews as they are queued, analysed, kept and counted, on each kind of database."""

import asyncio
from dataclasses import replace

import pytest
from sqlalchemy import delete, select, update

from bot.computer.faults import Explanation, Fault
from bot.computer.review import Lesson, Severity
from bot.features.club import history, standings
from bot.features.club.queries import aggregates
from bot.features.club.standings import Mistakes
from bot.features.coach import analyst, reviews
from bot.features.coach.analyst import Analyst
from bot.features.coach.retry import open_retry
from bot.service.forgetting import forget
from bot.store import schema
from tests.support import stock
from tests.support.evenings import played_out

pytestmark = pytest.mark.usefixtures("fixed_hands")


class Faultfinder:
    """Every choice is a slip that costs a point, and takes a second to find."""

    def __init__(self, clock=None):
        self.asked, self.thinking, self.broken, self._clock = [], False, False, clock

    async def review(self, choices):
        self.asked += choices
        if self._clock:
            self._clock.advance(1)
        why = Explanation(Fault.UNEXPLAINED)
        found = [
            Lesson(c.position, c.played, c.view.legal()[-1], 1, Severity.SLIP, why) for c in choices
        ]
        return None if self.broken else found


async def finished(gate, name="Ann", moved_for=()):
    table = await stock.dealt(gate, name, deals="1")
    return await gate.change(
        table.id, lambda table, now: played_out(table.with_dealt(moved_for=moved_for), now)
    )


async def review_of(gate, table, seat=0):
    past = await gate.database.read(history.past_deal, table, 1)
    return await gate.database.read(reviews.of_player, table, past, table.seats[seat].person.id)


async def lost(gate, table, seat=0):
    figures = await gate.database.read(standings.own_figures, table.seats[seat].person.id)
    return figures.mistakes.lost


async def work_through(gate, computers):
    worker = Analyst(gate, computers)
    while await worker.analyse_next():
        pass


async def test_each_players_deal_is_analysed_once_even_by_two_processes(rivals):
    table, computers = await finished(rivals[0]), Faultfinder()
    await asyncio.gather(*(work_through(gate, computers) for gate in rivals))
    kept = [await review_of(rivals[1], table, seat) for seat in range(4)]
    assert len(computers.asked) == sum(len(each.lessons) for each in kept) > 4
    assert [each.position for each in kept[0].lessons] == [c.position for c in kept[0].choices()]
    assert await lost(rivals[1], table) == (len(kept[0].lessons),)


async def test_a_move_made_for_someone_is_not_billed_and_a_deal_of_them_joins_no_trend(tables):
    first, *others = (await review_of(tables, await finished(tables, "Al"))).choices()
    once = await finished(tables, "Bo", moved_for=(first.position,))
    mostly = await finished(tables, "Cai", moved_for=tuple(each.position for each in others))
    await work_through(tables, Faultfinder())
    assert await lost(tables, once) == (len(others),)
    assert [each.position for each in (await review_of(tables, mostly)).lessons] == [first.position]
    assert await lost(tables, mostly) == ()


async def test_the_newest_deal_goes_first_and_one_from_yesterday_is_left(tables):
    stale = await finished(tables, "Al")
    tables.clock.advance(analyst.OLDEST)
    older = await finished(tables, "Bo")
    tables.clock.advance(1)
    newer = await finished(tables, "Cai")
    worker = Analyst(tables, Faultfinder())
    for _ in range(4):
        await worker.analyse_next()
    assert [bool(await lost(tables, each)) for each in (stale, older, newer)] == [
        False,
        False,
        True,
    ]
    await work_through(tables, Faultfinder())
    assert [bool(await lost(tables, each)) for each in (stale, older)] == [False, True]


async def test_a_deal_whose_analysis_was_cut_short_is_taken_up_again_later(tables):
    table, failing = await finished(tables), Faultfinder()
    failing.broken = True
    assert not await Analyst(tables, failing).analyse_next()
    await work_through(tables, Faultfinder())
    assert sum([bool(await lost(tables, table, seat)) for seat in range(4)]) == 3
    tables.clock.advance(analyst.CLAIM_SECONDS)
    await work_through(tables, Faultfinder())
    assert all([await lost(tables, table, seat) for seat in range(4)])


async def test_a_damaged_deal_leaves_the_queue(tables):
    await finished(tables)
    await tables.database.write(lambda c: c.execute(update(schema.deals).values(record={})))
    await work_through(tables, Faultfinder())
    queued = select(schema.reviews.c.queued_at)
    assert await tables.database.read(lambda c: c.scalars(queued).all()) == [None] * 4


async def test_nothing_is_analysed_while_the_tables_are_busy(tables):
    computers = Faultfinder()
    worker, table = Analyst(tables, computers), await finished(tables)
    for _ in range(analyst.BUSY_CHANGES):
        tables.watchers[-1](table, True)
    assert not await worker.analyse_next()
    assert not computers.asked
    tables.clock.advance(analyst.BUSY_SECONDS)
    assert await worker.analyse_next()


async def test_analysis_gives_way_to_other_thinking_and_rests_after_each_turn(tables):
    clock = tables.clock
    computers = Faultfinder(clock)
    await finished(tables)
    computers.thinking = True
    task = asyncio.create_task(Analyst(tables, computers).analyse_next())

    async def asked_after(seconds):
        clock.advance(seconds)
        async with asyncio.timeout(20):
            while task not in clock.sleeping:
                await asyncio.sleep(0.001)
        return len(computers.asked)

    assert [await asked_after(seconds) for seconds in (0, 5)] == [0, 0]
    computers.thinking = False
    assert [await asked_after(seconds) for seconds in (1, 3.5, 0.5)] == [1, 1, 2]
    task.cancel()


async def test_forgetting_takes_the_reviews_even_of_an_analysis_under_way(tables):
    table = await finished(tables)
    blank, ann = await review_of(tables, table), table.seats[0].person.id
    await work_through(tables, Faultfinder())
    await forget(tables, ann)
    for late in (blank, replace(blank, moved_for=None)):
        await tables.database.write(reviews.keep, late, [])
    owners = await tables.database.read(
        lambda c: c.scalars(select(schema.reviews.c.person_id)).all()
    )
    assert sorted(owners) == [seat.person.id for seat in table.seats[1:]]


async def test_a_deal_from_an_earlier_release_is_kept_once_asked_for_but_joins_no_trend(tables):
    table = await finished(tables)
    await tables.database.write(lambda c: c.execute(delete(schema.reviews)))
    assert not await Analyst(tables, Faultfinder()).analyse_next()
    blank = await review_of(tables, table)
    lessons = await Faultfinder().review(blank.choices())
    await tables.database.write(reviews.keep, blank, lessons)
    assert (await review_of(tables, table)).lessons == tuple(lessons)
    assert await lost(tables, table) == ()


async def test_a_retry_is_in_no_figures_history_or_queue(tables):
    table = await finished(tables)
    ann, read = table.seats[0].person, tables.database.read
    await work_through(tables, Faultfinder())

    async def shown():
        listing = await read(history.listing, aggregates.played_by(ann.id), 0)
        return listing, await read(standings.own_figures, ann.id)

    before = await shown()
    retry = await tables.transact(lambda tx: open_retry(tx, ann, table, 1, 0))
    assert (await tables.change(retry.id, played_out)).deals_over == 1
    assert not await Analyst(tables, Faultfinder()).analyse_next()
    assert await shown() == before


@pytest.mark.parametrize(
    ("deals", "latest", "before"),
    [(1, [0], []), (3, [0, 1, 2], []), (5, [3, 4], [1, 2]), (30, range(20, 30), range(10, 20))],
)
def test_the_trend_compares_the_latest_deals_with_as_many_before(deals, latest, before):
    mistakes = Mistakes(tuple(range(deals)))
    assert (mistakes.latest, mistakes.before) == (tuple(latest), tuple(before))
    assert mistakes.running_average[-1] == (max(0, deals - 10) + deals - 1) / 2
