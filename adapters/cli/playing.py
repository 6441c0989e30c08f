"""`chudadi play`: the bot, wired to the terminal or to a browser on this machine."""

import asyncio
import contextlib
import tempfile
import threading
import webbrowser
from collections.abc import Mapping
from pathlib import Path

from adapters.server import logs
from adapters.server.opening import explained, opened
from adapters.server.settings import BadSetting, data_folder
from adapters.terminal import Console, Session
from bot.app import App
from bot.clock import Clock
from bot.computer.pool import ComputerPool
from bot.screens import terminal
from bot.screens.names import sanitise
from bot.tables.participants import Person
from bot.tables.timers import Pace
from bot.tasks import until_one_ends


def play(
    options: Mapping[str, str], clock: Clock, file: Path | None, *, afresh: bool, auto: bool
) -> None:
    logs.configure("warning", [])
    console = Console()
    # Pauses are for a person who is watching.
    pace = Pace(0.7, 3) if console.interactive and not auto else Pace(0, 0)

    async def run(path: Path) -> None:
        async with opened(path, "--file", check_all=True) as database:
            with contextlib.closing(ComputerPool()) as computers, explained(database, "--file"):
                session = Session(App(database, clock, computers, pace), console)
                await session.run(options, afresh=afresh, auto=auto)

    with contextlib.ExitStack() as stack:
        if auto:
            file = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "auto.db"
        try:
            asyncio.run(run(file or data_folder() / "terminal.db"))
        except KeyboardInterrupt:
            if not auto:
                console.farewell()


def play_in_browser(
    options: Mapping[str, str],
    clock: Clock,
    file: Path | None,
    port: int | None,
    *,
    afresh: bool,
    opens: bool,
) -> None:
    """Raises `BadSetting` if it cannot listen."""
    from adapters.web import local

    logs.configure("warning", [])
    console = Console()
    sender = console.sender
    person = Person(0, console.platform, sender.id, sanitise(sender.name), sender.locale)

    async def run(path: Path) -> None:
        async with opened(path, "--file", check_all=True) as database:
            try:
                secret = local.secret_beside(path)
            except OSError as error:
                fault = f"{error.filename}: {error.strerror}. Choose another --file."
                raise BadSetting(fault) from None
            try:
                server = local.listener(port)
            except OSError as error:
                raise BadSetting(f"Port {port}: {error.strerror}. Choose another --port.") from None
            with server, contextlib.closing(ComputerPool()) as computers:
                app = App(database, clock, computers, Pace(computer=1.0))
                admission = local.LocalAdmission(app, person, secret)
                if await admission.begin(options, afresh=afresh):
                    console.show(terminal.resumed(console.say, options_ignored=bool(options)))
                # Delivery shows nothing, but keeps the terminal from later printing old results.
                _, delivery = app.connect(console)
                async with local.serving(app, admission, server) as address:
                    print(terminal.serving(f"{address}#{secret}", console.say), flush=True)
                    if opens:  # A browser that runs in a terminal would keep the caller waiting.
                        link = f"{address}#{admission.ticket()}"
                        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
                    with console.muted():
                        await until_one_ends(app.run(), delivery.run())

    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(run(file or data_folder() / "terminal.db"))
