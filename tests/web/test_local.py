"""What `chudadi play --web` does with its flags when something is saved."""

from adapters.web.acting import Actions
from adapters.web.local import LocalAdmission
from bot.app import App
from bot.languages import Language
from bot.platform.events import Command
from bot.tables.participants import Person
from tests.support.rig import QuickComputers
from tests.support.stock import tables_at


async def test_flags_replace_a_saved_lobby_but_a_match_only_with_new(sqlite_url):
    async def begin(preset, afresh=False):
        resumed = await admission.begin({"preset": preset}, afresh=afresh)
        return resumed, (await admission.reader("", Language.ENGLISH)).table.options.preset

    async with tables_at(sqlite_url) as gate:
        app = App(gate.database, gate.clock, QuickComputers(), gate.pace)
        admission = LocalAdmission(app, Person(0, "terminal", "me", "Me"))
        await admission.reader("", Language.ENGLISH)
        assert await begin("taiwan") == (False, "taiwan")
        await Actions(app).take(await admission.stored(), Command("deal"))
        assert await begin("capsa") == (True, "taiwan")
        assert await begin("capsa", afresh=True) == (False, "capsa")
