"""`chudadi serve` as a process of its own, pointed at stand-ins."""

import asyncio
import os
import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def clean_environment(home, **settings):
    """Without the developer's own tokens, database, proxy, language or hosting platform."""
    ours = ("DISCORD_", "TELEGRAM_", "DATABASE_", "METRICS_", "LOG_LEVEL", "LANG", "LC_", "XDG_")
    ours += ("WEB_", "PORT", "CHUDADI_", "RAILWAY_", "DYNO", "RENDER", "FLY_", "K_SERVICE")
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(ours) and not re.search("proxy|token|ssl_cert_file", name.lower())
    }
    return kept | {"HOME": str(home), "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"} | settings


class BotProcess:
    def __init__(self, folder, clock, standins, **settings):
        self.folder = folder
        self.clock = clock
        self.standins = standins
        self.settings = {"DATABASE_URL": f"sqlite:///{folder / 'bot.db'}", "LOG_LEVEL": "debug"}
        for standin in standins:
            self.settings |= standin.settings()
        self.settings |= settings
        self.process = None
        self._log = folder / f"bot-{id(self)}.log"

    @property
    def log(self):
        return self._log.read_text()

    async def start(self, *, connect=True):
        with self._log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.support.launch"),
                *(repr(self.clock.speed), repr(self.clock.origin), "serve"),
                cwd=self.folder,
                env=clean_environment(self.folder, **self.settings),
                stdout=log,
                stderr=log,
            )
        if connect:
            async with asyncio.timeout(60):
                for standin in self.standins:
                    await standin.connected.wait()

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()
            await eventually(lambda: not any(s.connected.is_set() for s in self.standins), 5, False)

    async def terminate(self):
        """Returns the exit code."""
        self.process.terminate()
        return await asyncio.wait_for(self.process.wait(), 10)


async def eventually(check, seconds=60, required=True):
    """Wait for something that another process brings about, and return it."""
    deadline = asyncio.get_running_loop().time() + seconds
    while not (found := check()) and asyncio.get_running_loop().time() < deadline:
        await asyncio.sleep(0.02)
    assert found or not required, "it never happened"
    return found


async def insist(act, done):
    """Act again until it has worked, since a kill may swallow any act."""
    while not done():
        await act()
        await eventually(done, 3, required=False)
