"""WebKit, the engine of every browser on an iPhone, as WebKitGTK's WebDriver runs it."""

import asyncio
import contextlib
import os
import shutil
import signal
import socket

import aiohttp
import pytest

from tests.support.process import eventually

PATIENCE = 60


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextlib.asynccontextmanager
async def _started(*command, **options):
    """In a group of its own, so that the browser's processes end with it."""
    process = await asyncio.create_subprocess_exec(*command, start_new_session=True, **options)
    try:
        yield process
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        await process.wait()


@contextlib.asynccontextmanager
async def launched(home):
    """Without its programs, the test is skipped."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("needs webkit2gtk-driver and xvfb, which .ci/run installs")
    port = free_port()

    def listening():
        with socket.socket() as caller:
            return caller.connect_ex(("127.0.0.1", port)) == 0

    screen = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "600x900x24")
    async with _started(*screen, stdout=asyncio.subprocess.PIPE) as xvfb:
        display = f":{int(await xvfb.stdout.readline())}"
        environment = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display}
        environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # There is no graphics card.
        async with (
            _started("WebKitWebDriver", f"--port={port}", env=environment),
            aiohttp.ClientSession() as http,
        ):
            await eventually(listening)
            window = Window(http, f"http://127.0.0.1:{port}/session")
            window.address += "/" + (await window.ask("", capabilities={}))["sessionId"]
            yield window


class Window:
    def __init__(self, http, address):
        self._http, self.address = http, address

    async def ask(self, command, **arguments):
        async with self._http.post(self.address + command, json=arguments) as response:
            answer = (await response.json())["value"]
            assert response.ok, answer
            return answer

    async def run(self, script, *arguments):
        return await self.ask("/execute/sync", script=script, args=arguments)

    async def all(self, selector, reading="textContent"):
        script = f"return [...document.querySelectorAll(arguments[0])].map(it => it.{reading})"
        return await self.run(script, selector)

    async def until(self, selector, *, gone=False):
        async with asyncio.timeout(PATIENCE):
            while bool(await self.all(selector)) == gone:
                await asyncio.sleep(0.05)

    async def press(self, selector, *, drag_up=0):
        """Near its left edge, which is all that shows of most cards."""
        await self.until(selector)
        await self.until(".arriving", gone=True)
        ends = "it => it.effect.getTiming().iterations < Infinity"
        await self.run(f"document.getAnimations().filter({ends}).forEach(it => it.finish())")
        box, *_ = await self.all(selector, "getBoundingClientRect().toJSON()")
        x, y = round(box["x"] + 14), round(box["y"] + 24)
        steps = [{"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0}]
        steps += [{"type": "pointerMove", "x": x, "y": y - drag_up}] * bool(drag_up)
        steps.append({"type": "pointerUp", "button": 0})
        await self.ask("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])
