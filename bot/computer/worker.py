"""A second process that makes calls for this one, one at a time.

It is a fresh interpreter joined by two pipes. It inherits no other file or socket, and it ends when
its input closes, as happens however the parent dies. `ProcessPoolExecutor` will not do: its child
imports the whole program again, needs a third process to track it, outlives a killed parent, and
cannot be stopped in mid-call before Python 3.14.
"""

import contextlib
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

LOW_PRIORITY, LOWEST_PRIORITY = 10, 19


class WorkerError(Exception):
    """A call failed. The text names the kind of error and no more, so it gives no card away."""


class Worker:
    """The process starts with the first call, and again after it has died."""

    def __init__(self, niceness: int = LOW_PRIORITY) -> None:
        self._niceness = niceness
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._lock = threading.Lock()

    @property
    def started(self) -> bool:
        return self._process is not None

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        """Wait for a call's result, from one thread at a time. Raises `WorkerError`."""
        try:
            process = self._running()
            assert process.stdin is not None
            assert process.stdout is not None
            pickle.dump((function, arguments), process.stdin)
            process.stdin.flush()
            error, result = pickle.load(process.stdout)
        except (OSError, EOFError, ValueError, pickle.PickleError) as failure:
            self.stop()
            raise WorkerError(type(failure).__name__) from None
        if error:
            raise WorkerError(error)
        answer: T = result
        return answer

    def stop(self) -> None:
        """End the process, and so any call in progress. Any thread may do this."""
        with self._lock:
            process, self._process = self._process, None
        if process:
            # Leaving closes the pipes and reaps the process.
            with contextlib.suppress(OSError), process:
                process.kill()

    def close(self) -> None:
        self._closed = True
        self.stop()

    def _running(self) -> "subprocess.Popen[bytes]":
        if self._process and self._process.poll() is not None:
            self.stop()
        with self._lock:
            if self._closed:
                raise WorkerError("closed")
            self._process = self._process or _start(self._niceness)
            return self._process


def _start(niceness: int) -> "subprocess.Popen[bytes]":
    path = os.pathsep.join([str(Path(__file__).parents[2]), *filter(None, sys.path)])
    on_windows = "IDLE" if niceness >= LOWEST_PRIORITY else "BELOW_NORMAL"
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, str(niceness)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": path},
        creationflags=getattr(subprocess, f"{on_windows}_PRIORITY_CLASS", 0),
    )


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    while True:
        try:
            function, arguments = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        answer: tuple[str | None, object]
        try:
            answer = (None, function(*arguments))
        except Exception as error:
            answer = (type(error).__name__, None)
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.flush()


if __name__ == "__main__":
    _serve()
