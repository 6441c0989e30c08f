"""What lies under the home of someone who came by no table."""

from bot.tables.contest import Ending
from bot.tables.options import Options
from bot.tables.participants import Person
from bot.tables.seat import Control, Seat
from bot.tables.table import Table

NO_TABLE = 0
"""Its id, which no stored table has."""


def no_table(person: Person, telegram_token: str = "") -> Table:
    """An ended one that is never stored, and that nobody else was at.

    Its links are signed for one account, so that none opens the home of whoever next has that id.
    """
    return Table(
        id=NO_TABLE,
        version=0,
        options=Options(),
        code="",
        since=0,
        ending=Ending.STOPPED,
        seats=(Seat(person, Control.PLAYER),),
        link_secret=telegram_token and f"{telegram_token} {person.platform} {person.user_id}",
    )
