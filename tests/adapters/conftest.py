import subprocess
import sys

import pytest

from tests.support.process import clean_environment


@pytest.fixture
def chudadi(tmp_path):
    """Run the command in an empty folder, which is also its home."""

    def run(*arguments, stdin="", **settings):
        return subprocess.run(
            [sys.executable, "-m", "adapters.cli", *arguments],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=clean_environment(tmp_path, **settings),
            timeout=120,
        )

    return run
