"""A table as a frozen value, hidden cards included."""

import hmac
from collections.abc import Callable, Container
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple, Self

from bot.game import Match
from bot.tables.options import Options
from bot.tables.participants import Chat, Person
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Control, Seat


class Pause(StrEnum):
    BREAK = "break"
    UNATTENDED = "unattended"
    SET_ASIDE = "set_aside"
    NO_BOARD = "no_board"
    ORGANISER = "organiser"


class Ending(StrEnum):
    FINISHED = "finished"
    STOPPED = "stopped"
    EXPIRED = "expired"
    DESERTED = "deserted"
    REPLACED = "replaced"
    NO_BOARD = "no_board"


class Purpose(StrEnum):
    """A retry and a daily deal are `practice` too, in that they are played alone in the DM."""

    PLAY = "play"
    RETRY = "retry"
    DAILY = "daily"


class QuickPhrase(StrEnum):
    HURRY = "hurry"
    NICE = "nice"
    THANKS = "thanks"
    WAIT = "wait"
    AWFUL = "awful"
    WELL_PLAYED = "well_played"
    CLAP = "clap"
    LAUGH = "laugh"
    CRY = "cry"
    SHOCK = "shock"
    THINK = "think"


class Remark(NamedTuple):
    """A quick phrase that someone has said."""

    seat: int
    phrase: QuickPhrase
    at: float
    moves_left: int
    """It is shown for at least so many more, so that in a slow game everyone comes by."""


class Retry(NamedTuple):
    """The turn of a finished deal from which a table plays it again, and what it netted then."""

    table_id: int
    deal: int
    position: int
    net: int


class Turn(NamedTuple):
    """One moment of a match. A button that names another is out of date."""

    deal: int
    move: int


NO_TURN = Turn(0, 0)


class TournamentRound(NamedTuple):
    """What a tournament's table knows of it. Such a table has no host and no board."""

    tournament_id: int
    number: int
    final: bool = False
    out_of_time: bool = False
    """Whether the round's time is up, so that computers finish this deal and it is the last."""
    table: int = 1
    """Its number within the round."""


class Closing(NamedTuple):
    """The warning that an idle table will close. An outage moves both times on."""

    warned_at: float
    at: float


@dataclass(frozen=True, slots=True)
class Board:
    chat: Chat
    joined_after: int = 0
    repost_version: int = 0
    """Changes when the board should be posted afresh."""
    refused: int | None = None
    """The last repost version at which the chat would not take it."""

    @property
    def lost(self) -> bool:
        """Whether to leave the chat alone until the next repost_version."""
        return self.refused == self.repost_version


class ShownInChats:
    """What a table and a tournament have in common: a secret code, and a board in each chat."""

    __slots__ = ()
    __dataclass_fields__: ClassVar[dict[str, Any]]
    version: int
    code: str
    boards: tuple[Board, ...]

    def signature(self, text: str) -> str:
        """Making it takes both the text and the code."""
        return hmac.digest(self.code.encode(), text.encode(), "sha256").hex()[:16]

    def account_signature(self, person: Person) -> str:
        return self.signature(f"account {person.platform} {person.user_id}")

    def board_in(self, chat_id: int | None) -> Board | None:
        return next((board for board in self.boards if board.chat.id == chat_id), None)

    def with_new_board(self, chat_id: int | None) -> Self:
        boards = (
            replace(board, repost_version=self.version + 1) if board.chat.id == chat_id else board
            for board in self.boards
        )
        return replace(self, boards=tuple(boards))


@dataclass(frozen=True, slots=True)
class Table(ShownInChats):
    id: int
    version: int
    options: Options
    practice: bool
    code: str = field(repr=False)
    since: float
    """When the wait for a start, a move or a deal began, moved on by any time given back."""
    opened_at: float = 0.0
    seats: tuple[Seat, ...] = ()
    newcomers: tuple[Seat, ...] = ()
    """Those who take a spare seat at the next deal."""
    queue: tuple[Seat, ...] = ()
    """Those who wait for a seat, the next first."""
    reserved: tuple[int, ...] = ()
    """For a rematch with a queue, the players whose seats are held until they are back."""
    offered_at: float = 0.0
    """When a seat was last held for someone."""
    boards: tuple[Board, ...] = ()
    """The first is in the table's home chat."""
    host_id: int | None = None
    host_acted_at: float = 0.0
    kicked: tuple[str, ...] = ()
    """Signatures of their accounts, which outlast being forgotten."""
    forgotten: tuple[str, ...] = ()
    """Likewise, of those who were dealt into a rated match and have been forgotten since."""
    expected: tuple[int, ...] = ()
    """For a rematch, the people whose arrival starts it."""
    sitting_id: int | None = None
    """For a rematch, the first table of the sitting."""
    match: Match | None = None
    rated: bool = False
    deal_began_at: float = 0.0
    reposted_at: float = 0.0
    """In a slow game, when its messages were last posted afresh within a deal."""
    wait_seed: str = field(default="", repr=False)
    """A secret of each deal's, which decides how long the bot waits before moving for someone."""
    turn_began_at: float = 0.0
    deadline: float | None = None
    """When the computer moves for the player on turn. Only a pause or an outage puts it off."""
    counted_from: float = 0.0
    """Outages before this moment are already allowed for in the deadline."""
    prompted_at: float | None = None
    warned: bool = False
    pause: Pause | None = None
    pause_changed_at: float = 0.0
    pause_changed_by: int | None = None
    """The person who last paused or resumed it, unless the bot did."""
    closing: Closing | None = None
    """The last warning, which may no longer stand: see `closes_at`."""
    kept_at: float = 0.0
    ending: Ending | None = None
    forfeits: tuple[int, ...] = ()
    """The seats that are rated last for leaving a rated match unfinished."""
    round: TournamentRound | None = None
    purpose: Purpose = Purpose.PLAY
    retry: Retry | None = None
    moved_for: tuple[int, ...] = ()
    """The positions in this deal's moves of those that the bot made for a person."""
    turn_offset: int = 0
    """How far undoing has put this deal's turn numbers ahead of its count of moves."""
    undone_at: int = 0
    """The number of the turn that the deal's last undo led to. Earlier buttons are void."""
    remarks: tuple[Remark, ...] = ()
    web_secret: str = field(default="", repr=False)
    """It signs the links to its page. Unlike the code, no player knows it."""
    leavers: tuple[tuple[int, int], ...] = ()
    """People's ids, each with how often they have left, which voids their earlier links."""
    left_on_web: tuple[int, ...] = ()
    """Those who last left from their page. That closes, so their DM has to show the way back."""

    @property
    def members(self) -> dict[int, Seat]:
        """Everyone at the table, by person id."""
        return {s.person.id: s for s in (*self.seats, *self.newcomers) if s.person and s.present}

    @property
    def waiting(self) -> dict[int, Seat]:
        """Everyone in the queue, by person id and in order."""
        return {seat.person.id: seat for seat in self.queue if seat.person}

    @property
    def people(self) -> dict[int, Seat]:
        """Everyone who has a panel for it, and so has it among their tables."""
        return self.members | self.waiting

    @property
    def closes_at(self) -> float | None:
        """When it will close, if its players have been warned and nothing has happened since."""
        if self.closing is None or self.ending:
            return None
        stands = self.closing.warned_at > max(self.since, self.pause_changed_at)
        return self.closing.at if stands else None

    @property
    def allows_counter(self) -> bool:
        return self.practice or self.options.counter

    @property
    def out_of_time(self) -> bool:
        return self.round is not None and self.round.out_of_time

    @property
    def deals_over(self) -> int:
        return len(self.match.scores) if self.match else 0

    @property
    def turn(self) -> Turn:
        if self.match is None:
            return NO_TURN
        return Turn(self.match.number, len(self.match.deal.public.moves) + self.turn_offset)

    @property
    def on_turn(self) -> int | None:
        """The seat that the table is waiting for, if any."""
        if self.match is None or self.pause or self.ending:
            return None
        return self.match.deal.public.turn

    @property
    def end_votes(self) -> tuple[int, int]:
        """The votes cast and needed to end it: a majority of those at the table.

        Players who are away count only in a rated match, which they may yet come back to win.
        """
        voters = [s for s in self.seats if s.present and (self.rated or s.control != Control.AWAY)]
        opposed = sum(seat.opposes_end for seat in self.seats)
        return sum(seat.votes_to_end for seat in voters), (len(voters) + opposed) // 2 + 1

    def voids(self, turn: Turn) -> bool:
        """Whether that turn is from before an undo."""
        return turn.deal == self.turn.deal and turn.move < self.undone_at

    def has_kicked(self, person: Person) -> bool:
        return self.account_signature(person) in self.kicked

    def times_left(self, person_id: int) -> int:
        return dict(self.leavers).get(person_id, 0)

    def seat_of(self, person_id: int) -> int | None:
        """The seat that is theirs, even if they have left it."""
        owners = (seat.person and seat.person.id for seat in self.seats)
        return next((number for number, owner in enumerate(owners) if owner == person_id), None)

    def require_open(self) -> None:
        if self.ending:
            raise Refused(Problem.TABLE_ENDED)

    def require_independent(self) -> None:
        """Only its tournament pauses or ends a tournament's table, or says who sits at it."""
        if self.round:
            raise Refused(Problem.ORGANISER_ONLY)

    def require_seat(self, person_id: int) -> int:
        """The seat of someone who is in this match."""
        self.require_open()
        if person_id not in self.members:
            raise Refused(Problem.IN_QUEUE if person_id in self.waiting else Problem.NOT_SEATED)
        seat = self.seat_of(person_id)
        if seat is None:
            raise Refused(Problem.NOT_DEALT_IN)
        return seat

    def require_match(self) -> Match:
        self.require_open()
        if self.match is None:
            raise Refused(Problem.NOT_STARTED)
        return self.match

    def with_seat(self, number: int, **changes: Any) -> "Table":
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        return replace(self, seats=tuple(seats))

    def with_each_seat(self, change: Callable[[Seat], Seat]) -> "Table":
        """Change every seat, with those of newcomers and of the queue."""
        seats, newcomers, queue = (
            tuple(map(change, each)) for each in (self.seats, self.newcomers, self.queue)
        )
        return replace(self, seats=seats, newcomers=newcomers, queue=queue)

    def with_alerts(self, person_ids: Container[int]) -> "Table":
        """Send these people their panels as new messages that buzz."""
        new = self.version + 1

        def alerted(seat: Seat) -> Seat:
            if seat.person is None or seat.person.id not in person_ids:
                return seat
            panel = replace(seat.panel, repost_version=new, alert_version=new, urgent_version=new)
            return replace(seat, panel=panel)

        return self.with_each_seat(alerted)

    def with_urgent_panel(self, number: int, **changes: Any) -> "Table":
        """Change a panel, and so put its update ahead of those that can wait."""
        panel = replace(self.seats[number].panel, urgent_version=self.version + 1, **changes)
        return self.with_seat(number, panel=panel)

    def with_new_panel(self, number: int) -> "Table":
        return self.with_urgent_panel(number, repost_version=self.version + 1)

    def with_new_messages(self) -> "Table":
        """Post every board and panel afresh."""
        table = self
        for number in range(len(self.seats)):
            table = table.with_new_panel(number)
        for board in self.boards:
            table = table.with_new_board(board.chat.id)
        return table
