"""What the loops that run beside the scheduler have in common."""

import contextlib
import logging
from collections.abc import Iterator

from bot.store.errors import Unavailable
from bot.tables.problems import NewerTable

log = logging.getLogger(__name__)


@contextlib.contextmanager
def one_pass(of_what: str) -> Iterator[None]:
    """Whatever stops it, the loop goes on, and the work waits for a later pass."""
    try:
        yield
    except (Unavailable, NewerTable):
        pass
    except Exception:
        log.exception("%s failed", of_what)
