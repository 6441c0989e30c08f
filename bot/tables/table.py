"""A table as a frozen value, hidden cards included."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from bot.game import Match
from bot.tables.contest import Contest
from bot.tables.durations import DAY, HOUR, MINUTE
from bot.tables.mode import Mode
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Control, Seat
from bot.tables.tempo import IdleLimit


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


class Turn(NamedTuple):
    """One moment of a match. A button that names another is out of date."""

    deal: int
    move: int


NO_TURN = Turn(0, 0)


class TurnClock(NamedTuple):
    began_at: float = 0.0
    deadline: float | None = None
    """When the computer moves for the player on turn. Only a pause or an outage puts it off."""
    prompted_at: float | None = None
    warned: bool = False


@dataclass(frozen=True, slots=True)
class DealNotes:
    """What the table knows of the present deal besides its cards."""

    began_at: float = 0.0
    reposted_at: float = 0.0
    """When its messages were last posted afresh for their age."""
    wait_seed: str = field(default="", repr=False)
    """A secret, which decides how long the bot waits before moving for someone."""
    moved_for: tuple[int, ...] = ()
    """The positions among its moves of those that the bot made for a person."""
    turn_offset: int = 0
    """How far undoing has put its turn numbers ahead of its count of moves."""
    undone_at: int = 0
    """The number of the turn that its last undo led to. Earlier buttons are void."""


class Line(NamedTuple):
    """Who waits for a seat, and for whom a seat waits."""

    queue: tuple[Seat, ...] = ()
    """The next first."""
    expected: tuple[int, ...] = ()
    """For a rematch, the people whose arrival starts it."""
    reserved: tuple[int, ...] = ()
    """For a rematch, the players whose seats are held until they are back."""
    offered_at: float = 0.0
    """When a seat was last held for someone."""
    knocking: tuple[Seat, ...] = ()
    """Those whom the host has yet to let in, the first first. They are not among its people."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Table(Contest):
    """Its `since` is when the wait for a start, a move or a deal began."""

    mode: Mode = Mode()
    host_id: int | None = None
    host_acted_at: float = 0.0
    seats: tuple[Seat, ...] = ()
    newcomers: tuple[Seat, ...] = ()
    """Those who take a spare seat at the next deal."""
    line: Line = Line()
    sitting_id: int | None = None
    """For a rematch, the first table of the sitting."""
    match: Match | None = None
    dealt: DealNotes = DealNotes()
    clock: TurnClock = TurnClock()
    rated: bool = False
    had_guest: bool = False
    """Whether a guest has been among its people since the first deal."""
    forfeits: tuple[int, ...] = ()
    """The seats that are rated last for leaving a rated match unfinished."""
    remarks: tuple[Remark, ...] = ()
    link_secret: str = field(default="", repr=False)
    """It signs links to the table. Unlike the code, no player knows it."""

    @property
    def members(self) -> dict[int, Seat]:
        """Everyone at the table, by person id."""
        return {s.person.id: s for s in (*self.seats, *self.newcomers) if s.person and s.present}

    @property
    def waiting(self) -> dict[int, Seat]:
        """Everyone in the queue, by person id and in order."""
        return {seat.person.id: seat for seat in self.line.queue if seat.person}

    @property
    def people(self) -> dict[int, Seat]:
        """Everyone who has a panel for it, and so has it among their tables."""
        return self.members | self.waiting

    @property
    def has_guest(self) -> bool:
        return self.had_guest or any(seat.is_guest for seat in self.people.values())

    @property
    def knocking(self) -> dict[int, Seat]:
        return {seat.person.id: seat for seat in self.line.knocking if seat.person}

    @property
    def started(self) -> bool:
        return self.match is not None

    @property
    def clock_runs(self) -> bool:
        return self.clock.deadline is not None and self.on_turn is not None

    @property
    def takes_room(self) -> bool:
        return not (self.mode.alone or self.mode.parent_id)

    @property
    def idle_limit(self) -> IdleLimit:
        if self.mode.alone:
            return IdleLimit(30 * DAY, 3 * DAY)
        if self.match is None:
            # One that holds no chat can wait for invited friends to see their message.
            return max(
                self.options.tempo.lobby, IdleLimit(DAY if self.home_id is None else 0, HOUR)
            )
        if not self.members:
            return IdleLimit(HOUR, 10 * MINUTE)
        return IdleLimit(7 * DAY, DAY) if self.pause else IdleLimit(DAY, 6 * HOUR)

    @property
    def deals_over(self) -> int:
        return len(self.match.scores) if self.match else 0

    @property
    def turn(self) -> Turn:
        if self.match is None:
            return NO_TURN
        return Turn(self.match.number, len(self.match.deal.public.moves) + self.dealt.turn_offset)

    @property
    def on_turn(self) -> int | None:
        """The seat that the table is waiting for, if any."""
        if self.match is None or self.pause or self.ending:
            return None
        return self.match.deal.public.turn

    @property
    def awaited(self) -> Seat | None:
        """The seat on turn, if a person is to move for it."""
        seat = None if (number := self.on_turn) is None else self.seats[number]
        return seat if seat and seat.control is Control.PLAYER else None

    @property
    def awaits_next_deal(self) -> bool:
        """Unless autopilot is playing, someone alone goes on once they have read the result."""
        between = self.started and self.on_turn is None and not (self.pause or self.ending)
        return self.mode.alone and between and any(s.control is Control.PLAYER for s in self.seats)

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
        return turn.deal == self.turn.deal and turn.move < self.dealt.undone_at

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

    def with_each_member(self, change: Callable[[Seat], Seat]) -> "Table":
        seats, newcomers, queue = (
            tuple(map(change, each)) for each in (self.seats, self.newcomers, self.line.queue)
        )
        return replace(self, seats=seats, newcomers=newcomers, line=self.line._replace(queue=queue))

    def with_member(self, person_id: int, **changes: Any) -> "Table":
        """Change one of its people, whether they are seated, a newcomer or in the queue."""
        own = self.people.get(person_id)
        return self.with_each_member(lambda s: replace(s, **changes) if s is own else s)

    def with_panel(self, number: int, **changes: Any) -> "Table":
        return self.with_seat(number, panel=replace(self.seats[number].panel, **changes))

    def with_line(self, **changes: Any) -> "Table":
        return replace(self, line=self.line._replace(**changes))

    def with_clock(self, **changes: Any) -> "Table":
        return replace(self, clock=self.clock._replace(**changes))

    def with_dealt(self, **changes: Any) -> "Table":
        return replace(self, dealt=replace(self.dealt, **changes))

    def with_new_panel(self, number: int) -> "Table":
        """For a player who has asked for it, or has pushed it up the chat."""
        return self.with_panel(number, repost_version=self.version + 1)

    def with_time_back(self, began_at: float, ended_at: float) -> "Table":
        later, deadline = Contest.with_time_back(self, began_at, ended_at), self.clock.deadline
        return later.with_clock(deadline=deadline and deadline + later.since - self.since)
