"""Why a table turns a request down, apart from the rules of play."""

from enum import Enum, auto


class Problem(Enum):
    NO_TABLE = auto()
    TABLE_ENDED = auto()
    CHAT_TAKEN = auto()
    SEATED_ELSEWHERE = auto()
    ALREADY_SEATED = auto()
    PRACTICE_RUNNING = auto()
    TABLE_FULL = auto()
    TOO_MANY_CHATS = auto()
    KICKED = auto()
    NOT_SEATED = auto()
    NOT_DEALT_IN = auto()
    HOST_ONLY = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    TOO_MANY_SEATED = auto()
    NO_SUCH_PLAYER = auto()
    PAUSED = auto()
    BETWEEN_DEALS = auto()
    NOT_YOUR_TURN = auto()
    OLD_TURN = auto()
    TYPED_LATE = auto()
    OLD_BUTTON = auto()
    PICKS_CHANGED = auto()
    NOTHING_PICKED = auto()
    NO_HINTS = auto()
    NOT_YOUR_DEAL = auto()
    BAD_CODE = auto()
    TOO_MANY_CODES = auto()
    FORGOTTEN_OFTEN = auto()
    GROUPS_ONLY = auto()
    CANNOT_POST = auto()


class Refused(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class BrokenTable(Exception):
    """A stored table cannot be read."""

    def __init__(self, table_id: int) -> None:
        super().__init__(f"table {table_id} cannot be read")
        self.table_id = table_id
