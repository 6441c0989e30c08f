"""What delivery asks of a platform, and the few ways in which that can fail."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from bot.screens.screen import Screen


class Address(NamedTuple):
    """Somewhere to post. Topics of one channel share its budget."""

    channel_id: str
    topic_id: str = ""
    private: bool = False


class Window(NamedTuple):
    """At most `calls` in any `seconds`."""

    calls: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Limits:
    """How fast a platform lets us send, edit and delete, all counted together."""

    overall: Window
    group: tuple[Window, ...]
    private: tuple[Window, ...]
    spacing: float
    """Seconds between refreshes that can wait, so that they never drain a chat's budget."""


@dataclass(frozen=True, slots=True)
class Letter:
    """A screen ready to go, its picture drawn."""

    screen: Screen
    png: bytes | None = None
    same_picture: bool = False
    """On an edit: the message already shows this picture, so it need not be uploaded."""


class Messenger(Protocol):
    """Each call makes one attempt, and fails only with a `Failure`."""

    platform: str
    limits: Limits

    async def open_dm(self, user_id: str) -> str:
        """The id of the channel in which to write to this person."""

    async def send(self, address: Address, letter: Letter, nonce: str) -> str:
        """Post a message and return its id. A repeated `nonce` (at most 25 characters) means
        the same message, for platforms that can drop the duplicate."""

    async def edit(self, address: Address, message_id: str, letter: Letter) -> None:
        """Replace a message's text, picture and buttons. No change counts as success."""

    async def delete(self, address: Address, message_id: str) -> None:
        """Remove a message. One that is gone, or too old to remove, counts as success."""


class Failure(Exception):
    """A platform did not do as asked. The text never quotes the message or a token."""


class TryLater(Failure):
    """Throttled for `seconds`, or (with `None`) down or silent: the call may have arrived."""

    def __init__(self, seconds: float | None = None, cause: str = "") -> None:
        super().__init__(cause or seconds)
        self.seconds = seconds
        self.cause = cause
        """For the host, if it is known: what went wrong, and what to check."""


class MessageGone(Failure):
    """This message can no longer be edited into that screen; a new one can be posted."""


class Unreachable(Failure):
    """We may not post there for now: a closed DM, a lost permission, a locked thread."""


class DmsSuspended(Unreachable):
    """The platform bars the bot from DMs for now. The person has closed nothing."""


class ChatGone(Unreachable):
    """The chat was deleted, or the bot was removed from it."""


class ChatMoved(Failure):
    """The chat lives on under another id."""

    def __init__(self, channel_id: str) -> None:
        super().__init__()
        self.channel_id = channel_id


class PicturesRefused(Failure):
    """The chat takes text only."""


class NamesRefused(Failure):
    """A content filter blocked the text, presumably for a player's name."""


class Rejected(Failure):
    """The platform found the request malformed, which is our bug."""
