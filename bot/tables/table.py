"""A table as a frozen value, hidden cards included."""

from collections.abc import Callable, Container
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from bot.game import Match
from bot.tables.contest import Contest, IdleLimit
from bot.tables.durations import DAY, HOUR, MINUTE
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Control, Seat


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


@dataclass(frozen=True, slots=True, kw_only=True)
class Table(Contest):
    """Its `since` is when the wait for a start, a move or a deal began."""

    practice: bool
    seats: tuple[Seat, ...] = ()
    newcomers: tuple[Seat, ...] = ()
    """Those who take a spare seat at the next deal."""
    queue: tuple[Seat, ...] = ()
    """Those who wait for a seat, the next first."""
    reserved: tuple[int, ...] = ()
    """For a rematch, the players whose seats are held until they are back."""
    offered_at: float = 0.0
    """When a seat was last held for someone."""
    host_id: int | None = None
    host_acted_at: float = 0.0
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
    prompted_at: float | None = None
    warned: bool = False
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
    def started(self) -> bool:
        return self.match is not None

    @property
    def clock_runs(self) -> bool:
        return self.deadline is not None and self.on_turn is not None

    @property
    def idle_limit(self) -> IdleLimit:
        if self.practice:
            return IdleLimit(30 * DAY, 3 * DAY)
        if self.match is None:
            slow = self.options.slow
            return IdleLimit(3 * DAY, DAY) if slow else IdleLimit(30 * MINUTE, 10 * MINUTE)
        if not self.members:
            return IdleLimit(HOUR, 10 * MINUTE)
        return IdleLimit(7 * DAY, DAY) if self.pause else IdleLimit(DAY, 6 * HOUR)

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

    @property
    def would_forfeit(self) -> int | None:
        """The seat that a rated match is waiting for, which keeps it only by moving."""
        return self.on_turn if self.rated else None

    def voids(self, turn: Turn) -> bool:
        """Whether that turn is from before an undo."""
        return turn.deal == self.turn.deal and turn.move < self.undone_at

    def out_of_reach(self, seat: Seat) -> bool:
        """Whether a chat's loss has left no way to call the person in this seat."""
        cut_off = bool(self.lost_chats) and seat.chat_id in (None, *self.lost_chats)
        return cut_off and seat.present and seat.called_in_chat

    def seat_of(self, person_id: int) -> int | None:
        """The seat that is theirs, even if they have left it."""
        owners = (seat.person and seat.person.id for seat in self.seats)
        return next((number for number, owner in enumerate(owners) if owner == person_id), None)

    def knows(self, person_id: int) -> bool:
        return person_id in self.people or self.seat_of(person_id) is not None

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
        return table.with_new_boards()

    def with_closing_notice(self) -> "Table":
        return self.with_new_messages().with_alerts(self.people)

    def with_people_moved(self, chat_id: int, new_id: int) -> "Table":
        return self.with_each_seat(
            lambda seat: replace(seat, chat_id=new_id) if seat.chat_id == chat_id else seat
        )

    def with_time_back(self, began_at: float, ended_at: float) -> "Table":
        later = Contest.with_time_back(self, began_at, ended_at)
        return replace(later, deadline=self.deadline and self.deadline + later.since - self.since)
