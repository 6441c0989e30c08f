"""A tournament runs itself, and is stored together with its tables."""

import json
from functools import partial

import pytest
from sqlalchemy import select

from bot.features.club.queries import ratings
from bot.features.tournament import changes, timers
from bot.features.tournament.mode import TournamentProblem
from bot.features.tournament.screens.posts import post
from bot.features.tournament.standings import standings
from bot.features.tournament.timers import TournamentTimer
from bot.features.tournament.tournament import PostKind, Status
from bot.features.tournament.views import TournamentView
from bot.languages import Language
from bot.service.forgetting import forget
from bot.store import schema, seats, tables
from bot.tables import breaks, closing, moderation, seating, turns
from bot.tables.contest import Actor, Ending, Pause
from bot.tables.durations import DAY, HOUR
from bot.tables.options import Options
from bot.tables.problems import NewerTable, Problem, Refused
from bot.tables.seat import Control
from bot.tables.timers import Timer, next_due
from tests.support import stock
from tests.support.evenings import played_out
from tests.support.nights import Night


@pytest.fixture
async def gate(database_url):
    async with stock.tables_at(database_url) as gate:
        yield gate


async def problem_of(act):
    with pytest.raises(Refused) as refused:
        await act
    return refused.value.problem


async def rated_people(night):
    ids = [person.id for person in night.people]
    return await night.gate.database.read(ratings.read, night.chat.id, "tiantian", ids)


async def test_two_rounds_and_a_final_run_by_themselves_and_free_everyone(each_url):
    async with stock.tables_at(each_url) as gate:
        night = await Night.open(gate, 9, rounds="2")
        await night.start()
        assert [len(table.members) for table in await night.tables()] == [3, 3, 3]
        for _ in range(2):
            await night.play_round()
            assert await rated_people(night) == {}  # Each table had a computer.
            best = {each.entrant for each in standings(await night.get())[:4]}
            assert await night.next_timer() is TournamentTimer.NEXT_ROUND
        (final,) = await night.tables()
        assert set(final.members) == {night.people[n].id for n in best}
        await night.play_round()

        ended, nets = await night.get(), (await night.tables())[0].match.totals.net
        assert ended.ending is Ending.FINISHED
        assert [post.kind for post in ended.posts] == ["round", "round", "end"]
        assert [each.final_net for each in standings(ended)[:5]] == [*sorted(nets)[::-1], None]
        assert (await rated_people(night)).keys() == final.members.keys()
        rows = await gate.database.read(stock.everything)
        assert (rows["seats"], rows["chats"][0].table_id) == ([], None)


async def test_with_fewer_than_eight_there_is_no_final(gate):
    night = await Night.open(gate, 7, rounds="1")
    await night.start()
    await night.play_round()
    assert (await night.get()).ending is Ending.FINISHED


async def test_a_round_that_fails_to_begin_seats_nobody(gate, monkeypatch):
    night = await Night.open(gate, 8)
    before, dealt = await gate.database.read(stock.everything), []

    def deal_once(table, now, real=changes.dealing.first_deal):
        dealt.append(table)
        return real(table, now) if len(dealt) == 1 else 1 / 0

    monkeypatch.setattr(changes.dealing, "first_deal", deal_once)
    with pytest.raises(ZeroDivisionError):
        await night.start()
    assert await gate.database.read(stock.everything) == before


async def test_at_the_time_limit_computers_finish_the_deal_and_no_other_begins(gate):
    night = await Night.open(gate, 8, deals="3")
    await night.start()
    between, playing = await night.tables()
    await night.gate.change(between.id, played_out)
    began_at = gate.clock.now()
    assert await night.next_timer() is TournamentTimer.TIME_LIMIT
    assert gate.clock.now() - began_at == 30 * 60

    between, playing = await night.tables()
    assert (between.ending, between.deals_over) == (Ending.FINISHED, 1)
    mover = playing.seats[playing.on_turn].person.id
    playing = await night.gate.change(playing.id, stock.next_move(playing))  # It was promised.
    late = night.gate.change(playing.id, stock.next_move(playing))
    assert await problem_of(late) is Problem.OUT_OF_TIME
    back = partial(turns.set_autopilot, person_id=mover, on=False)
    assert (await night.gate.change(playing.id, back)).members[mover].control is Control.AUTOPILOT
    while not playing.ending:
        await night.run_at(playing.id, gate.clock.now() + 0.5)
        playing = await night.gate.get(playing.id)
    assert (playing.ending, playing.deals_over) == (Ending.FINISHED, 1)
    assert await night.next_timer() is TournamentTimer.ROUND_END
    assert len(standings(await night.get())) == 8


async def test_a_damaged_table_holds_up_nobody_past_the_limit(gate):
    night = await Night.open(gate, 8)
    await night.start()
    sound, damaged = await night.tables()
    await night.play_table(sound)
    await gate.database.write(tables.save, damaged.id, snapshot="{", version=99)
    assert [await night.next_timer() for _ in range(3)][-1] is TournamentTimer.NEXT_ROUND
    assert sum(len(table.members) for table in await night.tables()) == 8


async def test_a_pause_and_an_outage_stop_the_rounds_clock(gate):
    night = await Night.open(gate, 4)
    await night.start()
    limit = timers.next_due(await night.get(), gate.pace).at
    await night.do(changes.set_pause, night.organiser, None)
    assert (await night.tables())[0].pause is Pause.ORGANISER
    gate.clock.advance(HOUR)
    await night.do(changes.set_pause, night.organiser, False)
    assert (await night.tables())[0].pause is None
    assert timers.next_due(await night.get(), gate.pace).at == limit + HOUR

    await night.gate.outages.beat()
    gate.clock.advance(DAY)
    night.gate.outages.interrupt()
    await night.run_at(night.id, 0)
    assert timers.next_due(await night.get(), gate.pace).at == limit + HOUR + DAY
    assert not (await night.tables())[0].mode.out_of_time


async def test_its_tables_take_no_pause_vote_kick_or_stranger(gate):
    night = await Night.open(gate, 5)
    await night.start()
    table = (await night.tables())[0]
    one, other, *_ = table.members
    for step in (
        partial(breaks.set_pause, person_id=one, on=True),
        partial(moderation.request_end, actor=Actor(one)),
        partial(moderation.kick, actor=Actor(one), person_id=other),
        partial(seating.join, person=await stock.person(gate, "Eve"), chat=None),
    ):
        assert (
            await problem_of(night.gate.change(table.id, step)) is TournamentProblem.ORGANISER_ONLY
        )
    for change, *rest in ((changes.set_pause, True), (changes.cancel,)):
        assert (
            await problem_of(night.do(change, Actor(one), *rest))
            is TournamentProblem.ORGANISER_ONLY
        )


async def test_people_drop_out_come_back_and_enter_late(gate):
    night = await Night.open(gate, 4, rounds="2")
    await night.start()
    (table,), (gone, back, absent, _) = await night.tables(), night.people
    await night.gate.change(table.id, partial(seating.leave, person_id=gone.id))
    await night.do(changes.drop_out, back.id)
    assert len((await night.tables())[0].members) == len((await night.get()).playing) == 2
    await night.do(changes.enter, back, None)
    assert back.id in (await night.tables())[0].members
    await night.gate.change(
        table.id, lambda t, now: turns.set_control(t, t.seat_of(absent.id), Control.AWAY, now)
    )
    late = await night.enter("late")
    await night.play_round()
    assert [each.status for each in (await night.get()).entrants] == [
        *(Status.LEFT, Status.PLAYING, Status.AWAY, Status.PLAYING, Status.PLAYING)
    ]

    await night.next_timer()
    assert set((await night.tables())[0].members) == {back.id, night.people[3].id, late.id}
    assert await problem_of(night.enter("too late")) is TournamentProblem.ENTRY_CLOSED


async def test_a_table_that_everyone_deserts_is_played_out_and_the_night_still_ends(gate):
    night = await Night.open(gate, 4)
    await night.start()
    for person in night.people:
        await night.do(changes.drop_out, person.id)
    assert (await night.tables())[0].pause is None
    await night.play_round()
    await night.next_timer()
    assert ((await night.get()).ending, len((await night.get()).rounds)) == (Ending.FINISHED, 1)


async def test_removal_outlasts_being_forgotten_and_costs_no_rating(gate):
    night = await Night.open(gate, 4)
    await night.start()
    cheat = night.people[0]
    await night.do(changes.remove, night.organiser, cheat.id)
    await night.play_round()
    assert cheat.id not in await rated_people(night)
    assert len(await rated_people(night)) == len(standings(await night.get())) == 3
    await forget(night.gate, cheat.id)
    assert await problem_of(night.enter(cheat.name)) is TournamentProblem.REMOVED_FROM_TOURNAMENT


async def test_an_organiser_who_plays_forfeits_a_rated_table_by_cancelling(gate):
    night = await Night.open(gate, 3)
    boss = await night.enter("club organiser")
    await night.start()
    await night.do(changes.cancel, night.organiser)
    (table,) = await night.tables()
    assert (table.ending, table.forfeits) == (Ending.STOPPED, (table.seat_of(boss.id),))
    assert await gate.database.read(seats.of_person, boss.id) == []


async def test_an_entrant_cannot_remove_their_way_to_the_title_or_out_of_a_final(gate):
    night = await Night.open(gate, 7, rounds="1")
    await night.enter("club organiser")
    await night.start()
    for table in await night.tables():
        await night.play_table(table)
    for person in night.people[:5]:
        await night.do(changes.remove, night.organiser, person.id)
    await night.next_timer()
    assert (len(standings(await night.get())), (await night.get()).ending) == (8, None)


async def test_pausing_until_it_closes_forfeits_and_two_pauses_at_once_are_one(gate):
    night = await Night.open(gate, 3)
    boss = await night.enter("club organiser")
    await night.start()
    await night.do(changes.set_pause, night.organiser, None)
    admin = Actor(night.people[0].id, night.chat.id)
    assert await problem_of(night.do(changes.set_pause, admin, None)) is Problem.JUST_PAUSED
    assert await night.next_timer() is Timer.CLOSING_WARNING
    night.gate.outages.interrupt()
    await night.next_timer()  # The bot was down meanwhile, so nobody could keep it.
    assert [post.kind for post in (await night.get()).posts] == [PostKind.CLOSING] * 2
    assert await night.next_timer() is Timer.EXPIRY
    (table,) = await night.tables()
    assert table.forfeits == (table.seat_of(boss.id),)


async def test_forgetting_an_entrant_or_the_organiser_leaves_no_name_and_the_night_goes_on(gate):
    night = await Night.open(gate, 5, rounds="2")
    await forget(night.gate, night.people[4].id)
    assert len((await night.get()).entrants) == 4
    await night.start()
    heard = []
    night.gate.watchers.append(lambda contest, _visible: heard.append(contest))
    await forget(night.gate, night.people[0].id)
    await forget(night.gate, night.organiser.person_id)
    await night.play_round()
    await night.next_timer()
    everything = repr([heard[1:], await gate.database.read(stock.everything)])
    assert [name for name in ("club 0", "club 4", "club organiser") if name in everything] == []
    assert "club 1" in everything
    assert (len((await night.tables())[0].members), len(standings(await night.get()))) == (3, 4)


@pytest.mark.parametrize(("started", "lasts"), [(False, DAY), (True, 7 * DAY)])
async def test_it_closes_only_after_a_warning_and_a_chance_to_keep_it(gate, started, lasts):
    night = await Night.open(gate, 4)
    if started:
        await night.start()
        await night.do(changes.set_pause, night.organiser, True)
    assert await night.next_timer() is Timer.CLOSING_WARNING
    await night.do(changes.change, closing.keep)
    kept_at = gate.clock.now()
    assert [await night.next_timer() for _ in range(2)][-1] is Timer.EXPIRY
    closed = await night.get()
    assert (closed.ending, gate.clock.now() - kept_at) == (Ending.EXPIRED, lasts)
    assert [post.kind for post in closed.posts] == [*[PostKind.CLOSING] * 2, PostKind.END]
    assert await gate.database.read(tables.count_live) == 0


async def test_a_tournament_counts_once_toward_ten_tables_and_never_fails_to_seat(gate):
    night = await Night.open(gate, 4)
    busy = night.people[0]
    for number in range(9):
        await stock.join(gate, await stock.lobby(gate, f"host {number}"), busy)
    await night.start()
    assert len(await gate.database.read(seats.of_person, busy.id)) == 11
    before = await gate.database.read(stock.everything)
    chat = await gate.database.write(stock.chats.add, stock.Chat(0, "telegram", "eleventh"))
    assert await problem_of(stock.open_table(gate, busy, chat, Options())) is (
        Problem.TOO_MANY_TABLES
    )
    assert (await gate.database.read(stock.everything))["tables"] == before["tables"]


async def test_a_newer_format_is_left_alone(gate):
    night = await Night.open(gate, 4)
    text = await gate.database.read(lambda c: c.scalar(select(schema.tables.c.snapshot)))
    newer = json.dumps(json.loads(text) | {"format": 3, "prizes": []})
    await gate.database.write(tables.save, night.id, snapshot=newer, version=99)
    with pytest.raises(NewerTable):
        await night.get()


async def test_an_outage_from_before_a_round_gives_it_no_time(gate):
    night = await Night.open(gate, 4)
    await night.gate.outages.beat()
    gate.clock.advance(HOUR)
    night.gate.outages.interrupt()
    await night.start()
    limit = gate.clock.now() + timers.time_limit((await night.get()).options)
    await night.run_at(night.id, 0)
    assert timers.next_due(await night.get(), gate.pace).at == limit


async def champions(night):
    view = TournamentView(await night.get())
    return [each.entrant for each in view.standings if each.place == 1] if view.finished else []


@pytest.mark.parametrize("when", ["before playing", "after playing"])
async def test_the_title_passes_over_someone_who_has_dropped_out(gate, fixed_hands, when):
    night = await Night.open(gate, 4, rounds="1")
    await night.start()
    runner_up, *_, best = (await night.get()).rounds[0].tables[0].entrants
    if when == "after playing":
        await night.play_table((await night.tables())[0])
    await night.do(changes.drop_out, night.people[best].id)
    await night.play_round()
    assert await champions(night) == [runner_up]
    assert standings(await night.get())[1].entrant == best


async def test_a_night_at_which_nobody_moved_has_no_champion(gate):
    night = await Night.open(gate, 4, rounds="1")
    await night.start()
    while not (table := (await night.tables())[0]).ending:
        await night.run_at(table.id, next_due(table, gate.pace).at)
    await night.next_timer()
    assert (await night.get()).ending is Ending.FINISHED
    assert await champions(night) == []
    told = post(PostKind.END, TournamentView(await night.get()), None, Language.ENGLISH)
    assert "It has no champion" in told.text


@pytest.mark.parametrize("paused", [False, True])
async def test_format_1_keeps_its_pause_its_warning_its_home_and_its_removals(gate, paused):
    night = await Night.open(gate, 4)
    await night.start()
    now = await night.get()
    text = await gate.database.read(lambda c: tables.read(c, night.id).snapshot)
    old = {key: value for key, value in json.loads(text).items() if key != "home_id"}
    old |= {"format": 1, "removed": ["46f088e0d361fde8"]}
    old |= {"paused": True, "warned_at": now.since + 9} if paused else {}
    await gate.database.write(tables.save, night.id, snapshot=json.dumps(old), version=99)
    read = await night.get()
    assert (read.home_id, read.gone.kicked, read.paused) == (
        night.chat.id,
        (*old["removed"],),
        paused,
    )
    assert read.closes_at == (now.since + 9 + 6 * HOUR if paused else None)
    assert all(entrant.contends for entrant in read.entrants)
