"""Whom `chudadi play --web` lets in, and what it opens when something is saved."""

import stat

import pytest

from adapters.web.denials import Denied
from adapters.web.local import LocalAdmission
from adapters.web.own_machine import secret_beside
from adapters.web.protocol import Entry
from bot.app import App
from bot.chat.actions import Action
from bot.features.learn.queries import open_guides
from bot.languages import Language
from bot.tables.participants import Person
from tests.support.evenings import played_out
from tests.support.rig import QuickComputers
from tests.support.stock import tables_at

SECRET = "secret"


@pytest.fixture
async def app(sqlite_url):
    async with tables_at(sqlite_url) as gate:
        yield App(gate.database, gate.clock, QuickComputers(), gate.pace)


def started(app):
    return LocalAdmission(app, Person(0, "terminal", "me", "Me"), SECRET)


async def shown(admission):
    return (await admission.reader(SECRET, Language.ENGLISH)).table


async def test_flags_replace_a_saved_lobby_but_a_match_only_with_new(app):
    async def begin(preset, afresh=False):
        resumed = await admission.begin({"preset": preset}, afresh=afresh)
        return resumed, (await shown(admission)).options.preset

    admission = started(app)
    await shown(admission)
    assert await begin("taiwan") == (False, "taiwan")
    await admission.act(Action("deal"))
    assert await begin("capsa") == (True, "taiwan")
    assert await begin("capsa", afresh=True) == (False, "capsa")


async def test_a_restart_opens_at_the_last_matchs_ending_unless_a_new_one_is_asked_for(app):
    admission = started(app)
    await admission.begin({"deals": "1"}, afresh=False)
    await admission.act(Action("deal"))
    ended = await app.gate.change((await shown(admission)).id, played_out)
    for afresh in (False, True):
        await (admission := started(app)).begin({}, afresh=afresh)
        assert ((await shown(admission)).id == ended.id) is not afresh


async def test_a_restart_goes_on_with_a_guide_that_was_opened_after_a_match(app):
    admission = started(app)
    await admission.begin({"deals": "1"}, afresh=False)
    await admission.act(Action("deal"))
    await app.gate.change((await shown(admission)).id, played_out)
    await admission.act(Action("learn"))
    await (admission := started(app)).begin({}, afresh=False)
    reader = await admission.reader(SECRET, Language.ENGLISH)
    (reader.was_at,) = await app.gate.database.read(open_guides, [reader.id])
    await reader.follow()
    assert reader.table.mode.name == "guide"


async def test_only_the_secret_lets_anyone_in_and_the_browsers_ticket_does_so_once(app):
    admission = started(app)
    ticket = admission.ticket()
    for link in (ticket, SECRET, SECRET):
        assert await admission.session(Entry(link=link), None) == SECRET
    for guess in ("", "local", "é", ticket):
        with pytest.raises(Denied):
            await admission.session(Entry(link=guess), None)
        with pytest.raises(Denied):
            await admission.reader(guess, Language.ENGLISH)


def test_the_secret_is_kept_where_only_its_owner_can_read_it(tmp_path):
    first = secret_beside(tmp_path / "bot.db")
    (file,) = tmp_path.iterdir()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert secret_beside(tmp_path / "bot.db") == first != secret_beside(tmp_path / "other.db")
