"""Every command can explain itself."""

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from adapters.cli.commands import app


@pytest.mark.parametrize("command", ["", *get_command(app).commands])
def test_help_is_printed(command):
    done = CliRunner().invoke(app, [*command.split(), "--help"])
    assert (done.exit_code, "Usage:" in done.output) == (0, True)
