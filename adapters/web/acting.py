"""Acting for a page's player: through the router, under their identity in the chat."""

from dataclasses import dataclass, field

from bot.app import App
from bot.chat.actions import Action
from bot.chat.dispatch import perform
from bot.chat.request import Request
from bot.delivery.recipients import address_of
from bot.languages import Language
from bot.platform.messenger import Address, Capabilities, Limits, Window
from bot.platform.screen import Screen
from bot.store import people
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


@dataclass(kw_only=True, repr=False)
class _PageRequest(Request):
    replies: Replies = field(default_factory=list)

    async def reply_privately(self, screen: Screen, *, temporary: bool = True) -> None:
        self.replies.append((screen, False))

    async def replace_message(self, screen: Screen) -> None:
        self.replies.append((screen, self.pressed))


class Actions:
    def __init__(self, app: App) -> None:
        self._core, self._outboxes = app.core, app.outboxes

    async def take(self, person: Person, action: Action) -> Replies:
        gate = self._core.gate
        person = (await gate.database.read(people.by_id, [person.id])).get(person.id, person)
        request = _PageRequest(
            core=self._core, action=action, person=person, sent_at=gate.clock.now()
        )
        await perform(request)
        return request.replies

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
