"""One place at a table: who has it, who moves for it, and the state of their panel."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.game import Card
from bot.tables.participants import Person


class Control(StrEnum):
    """Who makes a seat's moves, and why."""

    PLAYER = "player"
    AUTOPILOT = "autopilot"
    AWAY = "away"
    LEFT = "left"
    COMPUTER = "computer"


class Menu(StrEnum):
    """What a panel's buttons are showing."""

    PLAYS = "plays"
    KINDS = "kinds"
    KIND = "kind"
    PICK = "pick"
    CONTROLS = "controls"
    PHRASES = "phrases"


@dataclass(frozen=True, slots=True)
class PanelState:
    """The private state of one player's panel."""

    menu: Menu = Menu.PLAYS
    kind: int = 0
    page: int = 0
    picks: tuple[Card, ...] = field(default=(), repr=False)
    """In `Card`'s own order, whatever the game, as they are stored and as buttons list them."""
    counter: bool = False
    """Whether it shows the card counter."""
    repost_version: int = 0
    """Changes when the panel should arrive as a new message instead of an edit."""
    alert_version: int | None = None
    """A repost version at which it should buzz, even if it is not their turn."""
    acted_at: float = 0.0
    urgent_version: int = 0
    """The last version of the table that this player is waiting to see."""


@dataclass(frozen=True, slots=True)
class Seat:
    person: Person | None = None
    """`None` for a computer, and for a player who left and was forgotten."""
    control: Control = Control.COMPUTER
    chat_id: int | None = None
    """The group that they joined from."""
    joined_after: int = 0
    """How many deals were over when they sat down."""
    spare: bool = False
    """Whether it began as a computer's, so that a newcomer may have it."""
    sat_at: float = 0.0
    timeouts: int = 0
    timed_out_at: float = 0.0
    turn_ended_at: float = 0.0
    """When the last turn that waited for them ended, however it did."""
    votes_to_end: bool = False
    may_pause: bool = True
    """False for the rest of a deal in which another player lifted their pause."""
    kicked: bool = False
    kicker: bool = False
    """Whether they have kicked someone from this match."""
    opposes_end: bool = False
    """Whether an opponent's kick took their vote, which then counts against ending."""
    dm_suspended: bool = False
    """Whether, in this deal, the platform has barred the bot from writing to them."""
    passes_until_lead: bool = field(default=False, repr=False)
    """Whether they have asked, in private, to be passed for the rest of this trick."""
    auto_pass: bool = field(default=False, repr=False)
    """In a slow game, whether they have chosen to be passed when they cannot beat."""
    elsewhere_until: float = 0.0
    """Until when another screen, such as a page, stands in for their DM. 0 once that has lapsed."""
    call_held: bool = False
    """Whether, meanwhile, the chat would have called them for a turn."""
    last_elsewhere: bool = False
    """Whether they have used such a screen since they last acted in the chat."""
    replaces: int | None = None
    """The id of the person whose seat they ask for, or have been handed."""
    panel: PanelState = PanelState()

    @property
    def present(self) -> bool:
        """Whether a person sits here, playing or not."""
        return self.person is not None and self.control is not Control.LEFT

    @property
    def is_guest(self) -> bool:
        return self.person is not None and self.person.is_guest

    @property
    def dm_closed(self) -> bool:
        return self.person is not None and (self.person.dm_closed or self.dm_suspended)

    @property
    def elsewhere(self) -> bool:
        return self.elsewhere_until > 0

    @property
    def called_in_chat(self) -> bool:
        """Whether nothing else would tell them of their turn."""
        return self.dm_closed and not self.elsewhere
