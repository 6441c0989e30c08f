"""Who did what, and where: all that an adapter tells the bot, and how the bot answers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from bot.delivery.messenger import Letter, Messenger


@dataclass(frozen=True, slots=True)
class Sender:
    id: str
    name: str
    """As the platform gave it, and the same in every chat."""
    locale: str = ""
    """Their app's language tag, if this event says."""
    username: str = ""
    """What follows the @ when others mention them, if they have one."""


@dataclass(frozen=True, slots=True)
class Place:
    channel_id: str
    topic_id: str = ""
    title: str = ""
    private: bool = False
    """Whether this is the sender's DM with the bot."""
    locale: str = ""
    can_post: bool = True
    """False if the platform says that the bot may not post here."""
    can_attach: bool | None = None
    """Whether pictures are allowed here, if the platform says."""
    server_id: str = ""
    """The Discord server that it is in."""
    parent_id: str = ""
    """For a Discord thread, its channel."""
    public: bool | None = None
    """Whether everyone in the server can view it, if the platform says."""


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    text: str = field(default="", repr=False)
    """What follows the name, or the value of a command's only option."""
    options: Mapping[str, str] = field(default_factory=dict)
    """The options given by name, for a command that has several."""
    mentions: tuple[str, ...] = ()
    """The ids of the users whom its text mentions."""
    replies_to: str = ""
    """The id of the user whose message it answers."""
    addressed: bool = True
    """False for a bare command in a group, which may be meant for another bot there."""


@dataclass(frozen=True, slots=True)
class Press:
    data: str = field(repr=False)
    message_id: str
    whispered: bool = False
    """Whether the button is on a message that only the sender can see, made by `whisper`."""


@dataclass(frozen=True, slots=True)
class Typed:
    """Bare text in a DM."""

    text: str = field(repr=False)
    forwarded: bool = False
    """Whether it is a message passed on from elsewhere, even one that reads as a command."""


@dataclass(frozen=True, slots=True)
class Event:
    platform: str
    id: str
    """The same when the platform repeats an event, and never the same for another."""
    sender: Sender | None
    """`None` for someone who posts anonymously."""
    place: Place
    action: Command | Press | Typed
    buries: bool = False
    """Whether it left a message of the sender's in the chat, pushing ours up."""
    sent_at: float | None = None
    """By our clock, the latest that it can have been written. `None` means just now."""


class Responder(Protocol):
    """The answers to one event that cost no budget. Each says whether the platform could give
    it, and never raises; the bot falls back to an ordinary message."""

    async def whisper(self, letter: Letter) -> bool:
        """Show this to the sender alone, where they are."""

    async def replace(self, letter: Letter) -> bool:
        """Put this in place of the message whose button was pressed."""

    async def lead_to_dm(self, data: str) -> bool:
        """Take the sender to the bot's DM, where `data` comes back in a `start` command."""

    async def is_admin(self) -> bool:
        """Whether the sender runs the chat that the event came from."""


class PlainResponder:
    """For an ordinary message, which only another ordinary message can answer."""

    async def whisper(self, letter: Letter) -> bool:
        return False

    async def replace(self, letter: Letter) -> bool:
        return False

    async def lead_to_dm(self, data: str) -> bool:
        return False

    async def is_admin(self) -> bool:
        return False


class Listener(Protocol):
    """The bot, as an adapter sees it. No method raises."""

    async def handle(self, event: Event, responder: Responder) -> None:
        """Act on an event. Afterwards the adapter closes whatever is still unanswered."""

    async def suggest(self, platform: str, sender: Sender, text: str) -> list[tuple[str, str]]:
        """Up to 25 labels and values that complete a half-typed play."""

    async def chat_moved(self, platform: str, channel_id: str, new_id: str) -> None: ...

    async def chat_gone(self, platform: str, channel_id: str) -> None: ...

    async def dm_closed(self, platform: str, user_id: str) -> None: ...


class Identity(NamedTuple):
    name: str
    invite_link: str
    faults: tuple[str, ...] = ()
    """What the host must mend at the platform, a line each."""


class BadToken(Exception):
    """The platform refused the token. Trying again would not help."""


class Adapter(Messenger, Protocol):
    """A whole chat platform."""

    whispers: bool
    """Whether any screen can be shown privately inside a group. Where it cannot, a player needs
    an open DM, which only they can start."""

    async def identify(self) -> Identity:
        """Check the token once, without taking any events. Raises `BadToken` or `TryLater`."""

    async def run(self, listener: Listener, on_ready: Callable[[Identity], None]) -> None:
        """Serve until cancelled, riding out outages with a growing pause. Raises `BadToken`.

        Until it is connected, the messenger's calls raise `TryLater`.
        """
