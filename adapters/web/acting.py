"""Acting for a page's player: through the router, under their identity in the chat."""

import uuid

from bot.app import App
from bot.delivery.recipients import address_of
from bot.languages import Language
from bot.platform.adapter import PlainResponder
from bot.platform.events import Command, Event, Place, Press, Sender
from bot.platform.messenger import Address, Capabilities, Limits, Window
from bot.platform.screen import Screen
from bot.tables.participants import Person

Replies = list[tuple[Screen, bool]]
"""Each with whether it replaces the screen whose button was tapped."""


class NoChat:
    """A router's messenger for a page, which has every answer on the spot and is sent nothing."""

    capabilities = Capabilities(
        Limits(overall=Window(1000, 0), group=(), private=(), spacing=0),
        ephemeral_replies=True,
        opens_dms=True,
        free_edits=False,
    )

    def __init__(self, platform: str) -> None:
        self.platform = platform

    async def open_dm(self, user_id: str) -> str:
        return user_id

    async def send(self, address: Address, screen: Screen, nonce: str) -> str:
        return nonce

    async def edit(
        self, address: Address, message_id: str, screen: Screen, *, same_picture: bool = False
    ) -> None:
        """There is nothing to edit."""

    async def delete(self, address: Address, *message_ids: str) -> None:
        """Nor to delete."""


class _Replies(PlainResponder):
    def __init__(self) -> None:
        self.screens: Replies = []

    async def reply_ephemeral(self, screen: Screen) -> bool:
        self.screens.append((screen, False))
        return True

    async def replace_message(self, screen: Screen, *, same_picture: bool = False) -> bool:
        self.screens.append((screen, True))
        return True


class Actions:
    def __init__(self, app: App) -> None:
        self._router, _ = app.connect(NoChat("web"))
        self._outboxes = app.outboxes

    async def take(self, person: Person, action: Command | Press) -> Replies:
        sender = Sender(person.user_id, person.name, username=person.username)
        place, replies = Place(person.user_id, private=True, web=True), _Replies()
        event = Event(person.platform, f"web {uuid.uuid4().hex}", sender, place, action)
        await self._router.handle(event, replies)
        return replies.screens

    def in_mini_app(self, person: Person) -> bool:
        outbox = self._outboxes.get(person.platform)
        return outbox is not None and outbox.messenger.capabilities.mini_apps

    def send_to_dm(self, person: Person, screen: Screen) -> bool:
        """Returns whether it is on its way."""
        outbox = self._outboxes.get(person.platform)
        if outbox is None or not person.dm_open:
            return False
        outbox.reply(address_of(person), screen, say=Language.of(person.tag))
        return True
