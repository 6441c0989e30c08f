"""Every command can explain itself."""

import tomllib

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from adapters.cli.commands import app
from tests.support.process import ROOT


@pytest.mark.parametrize("command", ["", *get_command(app).commands])
def test_help_is_printed(command):
    done = CliRunner().invoke(app, [*command.split(), "--help"])
    assert (done.exit_code, "Usage:" in done.output) == (0, True)


def test_the_version_is_the_packages():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    done = CliRunner().invoke(app, ["--version"])
    assert (done.exit_code, done.output) == (0, f"chudadi {project['version']}\n")
