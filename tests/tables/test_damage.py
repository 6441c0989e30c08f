"""A failing database or a damaged table loses nothing and harms nothing else."""

import pytest
from sqlalchemy import event, update

from bot.store.schema import tables
from tests.reading import has_key, key


@pytest.fixture
def disk(rig):
    """While `disk["full"]`, SQLite has no room for another page of the tables' rows."""
    if rig.database.file is None:
        pytest.skip("only a SQLite file can be filled up from here")
    state = {"full": False}

    @event.listens_for(rig.database.writer.sync_engine, "commit")
    def fill(connection):
        if state["full"]:
            connection.exec_driver_sql("PRAGMA max_page_count=1")
            connection.exec_driver_sql("CREATE TABLE filler AS SELECT zeroblob(10000000)")
        else:
            connection.exec_driver_sql("PRAGMA max_page_count=1000000")

    return state


async def test_a_full_disk_refuses_the_move_and_play_resumes_when_it_mends(rig, disk):
    chat, (ann, *_) = await rig.match()
    opening = key(rig.panel(ann), "♦️4")
    disk["full"] = True
    assert "that did not count" in await rig.press(ann, rig.panel(ann), opening)
    await rig.wait(120)
    assert "Ann ◀" in rig.board(chat).text

    disk["full"] = False
    await rig.wait(10)
    assert "Your turn, 60 s" in rig.panel(ann).text
    await rig.press(ann, rig.panel(ann), opening)
    assert "Bo ◀" in rig.board(chat).text


@pytest.mark.parametrize("damage", ['{"format": 1, "seats": "4D 5C', '{"format": 99}', "[]"])
async def test_an_unreadable_table_harms_no_other_and_can_be_ended(rig, damage, caplog):
    rig.expects_errors = True
    broken, (ann,) = await rig.match("Ann")
    _, (bo, _) = await rig.match("Bo", "Cai")
    spoil = update(tables).where(tables.c.id == (await rig.table_of(ann)).id)
    await rig.database.write(lambda c: c.execute(spoil.values(snapshot=damage, version=999)))

    await rig.wait(70)
    assert (await rig.table_of(bo)).turn.move > 0
    assert "damaged" in await rig.say(ann, "4d")
    assert "4D" not in caplog.text
    await rig.command(ann, broken, "end")
    await rig.command(ann, broken, "new")
    assert has_key(rig.newest(broken), "Deal")


async def test_a_damaged_match_in_the_history_does_not_invite_ending_the_live_one(rig):
    chat, (ann,) = await rig.match("Ann", deals="1")
    spoil = update(tables).where(tables.c.id == (await rig.table_of(ann)).id)
    await rig.play_on([ann])
    await rig.wait(10)
    await rig.command(ann, chat, "history")
    listing = rig.newest(chat, reader=ann)
    await rig.database.write(lambda c: c.execute(spoil.values(snapshot="[]", version=999)))
    assert "no longer works" in await rig.press(ann, listing, listing.keys[0])
