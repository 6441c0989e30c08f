"""The `chudadi` command, its settings and the wiring."""

from adapters.cli.commands import main

__all__ = ["main"]
