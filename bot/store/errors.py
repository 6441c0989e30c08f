"""The two ways in which a database lets us down, told apart from our own bugs."""

import contextlib
import os
import sqlite3
from collections.abc import Iterator

from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError

# PostgreSQL's SQLSTATE codes, and the classes that they start with.
BAD_VALUE = "22"
BROKEN_CONSTRAINT = "23"
DEADLOCK = "40P01"
NOT_PERMITTED = "42501"


class Unavailable(Exception):
    """The database cannot be used just now: a full disk, a lost connection."""

    def __init__(self, reason: str = "", code: str = "") -> None:
        super().__init__(reason)
        self.code = code
        """PostgreSQL's SQLSTATE or SQLite's name for the error, if it gave one."""


class Unusable(Exception):
    """The database cannot be used until the host acts. The text is one line that says how."""


@contextlib.contextmanager
def outages() -> Iterator[None]:
    """Reduce what is wrong with the database to `Unavailable`. A wrong statement is a bug."""
    try:
        yield
    except DBAPIError as error:
        code = code_of(error.orig)
        ours = isinstance(error, DataError | IntegrityError | ProgrammingError)
        if (ours and code != NOT_PERMITTED) or code.startswith(BAD_VALUE):
            raise
        raise Unavailable(first_line(error.orig), code) from None
    except sqlite3.Error as error:
        raise Unavailable(first_line(error), code_of(error)) from None
    except TimeoutError:
        raise Unavailable("no answer in time") from None
    except OSError as error:
        # asyncio words a refused connection as "Connect call failed".
        refused = isinstance(error, ConnectionError) and error.errno
        reason = os.strerror(refused) if refused else error.strerror
        raise Unavailable(reason or first_line(error)) from None


def first_line(error: BaseException | None) -> str:
    """The lines after it may quote a row."""
    return str(error).partition("\n")[0].rstrip(".") or type(error).__name__


def code_of(error: BaseException | None) -> str:
    return getattr(error, "sqlstate", None) or getattr(error, "sqlite_errorname", "")
