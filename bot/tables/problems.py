"""Why a table turns a request down, apart from the rules of play."""

from enum import Enum, auto


class Problem(Enum):
    NO_TABLE = auto()
    TABLE_ENDED = auto()
    CHAT_TAKEN = auto()
    ALREADY_SEATED = auto()
    TOO_MANY_TABLES = auto()
    PRACTICE_RUNNING = auto()
    TABLE_FULL = auto()
    SEAT_OWED = auto()
    IN_QUEUE = auto()
    MOVE_TO_KEEP = auto()
    TOO_MANY_CHATS = auto()
    KICKED = auto()
    NOT_SEATED = auto()
    NOT_DEALT_IN = auto()
    HOST_ONLY = auto()
    HOST_DEALS = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    TOO_MANY_SEATED = auto()
    NO_SUCH_PLAYER = auto()
    PAUSED = auto()
    JUST_PAUSED = auto()
    JUST_RESUMED = auto()
    PAUSE_LIFTED = auto()
    BETWEEN_DEALS = auto()
    NOT_YOUR_TURN = auto()
    LOCKED_OUT = auto()
    OLD_TURN = auto()
    TYPED_LATE = auto()
    EARLIER_TABLE = auto()
    EARLIER_DEAL = auto()
    OLD_BUTTON = auto()
    PICKS_CHANGED = auto()
    NOTHING_PICKED = auto()
    NO_HINTS = auto()
    NO_COUNTER = auto()
    UNDO_IN_PRACTICE = auto()
    UNDO_TOO_LATE = auto()
    NOTHING_TO_UNDO = auto()
    NOT_IN_DAILY = auto()
    PHRASE_TOO_SOON = auto()
    NOT_YOUR_DEAL = auto()
    BAD_CODE = auto()
    TOO_MANY_CODES = auto()
    FORGOTTEN_OFTEN = auto()
    FORWARDED = auto()
    GROUPS_ONLY = auto()
    CANNOT_POST = auto()
    ORGANISER_ONLY = auto()
    OUT_OF_TIME = auto()
    TOURNAMENT_HERE = auto()
    TOURNAMENT_ENDED = auto()
    TOURNAMENT_NOT_STARTED = auto()
    TOURNAMENT_PAUSED = auto()
    TOURNAMENT_FULL = auto()
    TOO_FEW_ENTRANTS = auto()
    ALREADY_ENTERED = auto()
    NOT_ENTERED = auto()
    ENTRY_CLOSED = auto()
    REMOVED_FROM_TOURNAMENT = auto()
    ROUND_UNDER_WAY = auto()
    NOT_IN_ROUND = auto()
    BAD_ROUNDS = auto()
    ROUND_HAS_NO_CAP = auto()
    CLOCK_NEEDED = auto()
    NO_TURN_ANYWHERE = auto()


class Refused(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class BrokenTable(Exception):
    """A stored table cannot be read."""

    def __init__(self, table_id: int) -> None:
        super().__init__(f"table {table_id} cannot be read")
        self.table_id = table_id


class NewerTable(Exception):
    """A table was stored by a newer release. It is sound, and must be left as it is."""

    def __init__(self, table_id: int) -> None:
        super().__init__(f"table {table_id} is from a newer release: upgrade chudadi")
        self.table_id = table_id


class BrokenDeal(Exception):
    """The stored record of a finished deal cannot be read. Its table and scores are sound."""

    def __init__(self, table_id: int) -> None:
        super().__init__(f"a finished deal of table {table_id} cannot be read")
