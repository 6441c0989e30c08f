"""What delivery asks of a platform, and the few ways in which that can fail."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from bot.platform.screen import Screen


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
