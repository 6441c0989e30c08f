"""The terminal as a third platform, with one person in one DM."""

from adapters.terminal.console import Console
from adapters.terminal.session import Session

__all__ = ["Console", "Session"]
