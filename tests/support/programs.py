"""Servers that are installed on the machine, run on loopback for the length of a test."""

import asyncio
import contextlib
import os
import shutil
import socket

import pytest

from tests.support.process import eventually


@contextlib.asynccontextmanager
async def running(name, *arguments, port):
    """Enters once it listens on `port`. Without the program, the test is skipped."""
    program = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
    if program is None:
        pytest.skip(f"needs {name}, which .ci/run installs")

    def listening():
        with socket.socket() as caller:
            return caller.connect_ex(("127.0.0.1", int(port))) == 0

    process = await asyncio.create_subprocess_exec(program, *arguments)
    try:
        await eventually(listening)
        yield
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()
