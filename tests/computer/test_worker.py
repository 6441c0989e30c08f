import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.computer.worker import Worker, WorkerError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture
def worker():
    with closing(Worker()) as worker:
        yield worker


def ends(pid):
    for _ in range(1000):
        try:
            if Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z":
                return True
        except OSError:
            return True
        time.sleep(0.01)
    return False


def test_the_worker_yields_the_cpu_ignores_ctrl_c_and_holds_only_its_pipes(worker):
    with socket.socket() as held:
        held.set_inheritable(True)
        pid = worker.call(os.getpid)
    assert worker.call(os.nice, 0) == min(19, os.nice(0) + 10)
    assert sorted(fd.name for fd in Path(f"/proc/{pid}/fd").iterdir()) == ["0", "1", "2"]
    os.kill(pid, signal.SIGINT)
    assert worker.call(os.getpid) == pid


def test_an_error_tells_its_kind_and_nothing_more(worker):
    with pytest.raises(WorkerError, match=r"^ValueError$"):
        worker.call(int, "4D 5C")
    assert worker.call(int, "4") == 4


def test_a_worker_that_dies_is_replaced(worker):
    pid = worker.call(os.getpid)
    with pytest.raises(WorkerError):
        worker.call(os._exit, 1)
    assert worker.call(os.getpid) != pid


def test_a_closed_worker_stays_closed(worker):
    pid = worker.call(os.getpid)
    worker.close()
    assert ends(pid)
    with pytest.raises(WorkerError):
        worker.call(os.getpid)


def test_the_worker_ends_when_its_parent_is_killed():
    code = (
        "import os; from bot.computer.worker import Worker;"
        "worker = Worker(); print(worker.call(os.getpid), flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as parent:
        pid = int(parent.stdout.readline())
        parent.kill()
    assert ends(pid)
