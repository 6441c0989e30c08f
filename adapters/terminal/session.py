"""One sitting at the terminal: let the table run, then ask, and again."""

import uuid
from collections.abc import Mapping

from adapters.terminal.console import Console
from bot.app import App
from bot.chat.events import Command, Event, Place, Press, Typed
from bot.screens import terminal
from bot.screens.languages import Language
from bot.store import people
from bot.store.people import Person
from bot.tables import timers
from bot.tables.options import Options, spell
from bot.tasks import until_one_ends

_QUIT = ("quit", "exit", "leave", "退出", "離開")
_HELP = ("help", "?", "？", "帮助", "說明", "幫助")


class Session:
    def __init__(self, app: App, console: Console) -> None:
        self._app = app
        self._console = console
        self._outlet = app.outlet(console, whispers=True)

    async def run(self, options: Mapping[str, str], *, afresh: bool, auto: bool) -> None:
        await until_one_ends(self._outlet.courier.run(), self._play(options, afresh, auto))

    async def _play(self, options: Mapping[str, str], afresh: bool, auto: bool) -> None:
        console = self._console
        await self._begin(options, afresh, auto)
        await self._let_table_run()
        if auto:
            return
        while (line := await console.read()) is not None and line.lower().lstrip("/") not in _QUIT:
            await self._obey(line)
            await self._let_table_run()
        person = await self._person()
        if person and person.practice_id:
            console.farewell()

    async def _begin(self, options: Mapping[str, str], afresh: bool, auto: bool) -> None:
        console, person = self._console, await self._person()
        if not auto:
            console.show(terminal.keys(console.say))
        if person and person.practice_id:
            with console.muted():
                # This brings delivery up to date with what was shown last time.
                await self._act(Command("end" if afresh else "hand"))
            if not afresh:
                console.show(terminal.resumed(console.say, options_ignored=bool(options)))
                await self._act(Command("hand"))
                return
        # Flags describe the whole match: what is not given takes its default, not the last choice.
        chosen = Options().amended(options).values()
        with console.muted():
            await self._act(Command("new", options={name: spell(v) for name, v in chosen.items()}))
            if auto:
                await self._act(Command("deal"))
                await self._act(Command("auto"))
        if not auto:
            await self._act(Command("deal"))

    async def _obey(self, line: str) -> None:
        console = self._console
        word = line.lower().lstrip("/")
        if word in _HELP:
            console.show(terminal.how_to_play(console.say))
        elif word in console.buttons:
            await self._act(Press(console.buttons[word].data, ""))
        else:
            await self._act(Typed(line) if line else Command("hand"))

    async def _act(self, action: Command | Press | Typed) -> None:
        console = self._console
        place = Place(console.sender.id, private=True)
        event = Event(console.platform, uuid.uuid4().hex, console.sender, place, action)
        await self._outlet.router.handle(event, console)
        await self._outlet.courier.drained()

    async def _let_table_run(self) -> None:
        """Make the computers' moves and the next deals, until the table waits for the person."""
        tables = self._app.tables
        while (person := await self._person()) and person.practice_id:
            due = timers.next_due(await tables.get(person.practice_id), tables.pace)
            if due is None or due.event is timers.Event.EXPIRY:
                return
            await tables.clock.sleep(due.at - tables.clock.now())
            await self._app.sweep.attend(person.practice_id)
            await self._outlet.courier.drained()

    async def _person(self) -> Person | None:
        """The person as stored, whose language and colours the console then follows."""
        console = self._console
        person = await self._app.tables.database.read(
            people.find, console.platform, console.sender.id
        )
        if person:
            console.say = Language.of(person.language or console.sender.locale)
            console.two_colours = person.settings.two_colours
        return person
