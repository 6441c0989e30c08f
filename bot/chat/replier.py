"""Answering one event: by whatever way the platform allows, and never a secret in public."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from bot.bounded_dict import BoundedDict
from bot.delivery.outbox import Outbox
from bot.delivery.recipients import address_of
from bot.languages import Language
from bot.platform.adapter import Responder
from bot.platform.events import Event, Press
from bot.platform.messenger import Address, Capabilities
from bot.platform.screen import Screen
from bot.screens import mishaps, notices
from bot.screens.formatting import comma_list
from bot.screens.names import shown
from bot.screens.taps import Tap, Verb
from bot.tables.participants import Chat, Person

MOST_OWED = 8
"""Replies waiting for one person in one chat. Beyond that they are asked to slow down."""


@dataclass(kw_only=True, repr=False)
class Replier:
    event: Event
    responder: Responder
    outbox: Outbox
    held_replies: BoundedDict[int, Screen]
    """Kept for people who have yet to open their DM."""
    person: Person
    """The id is 0 for an anonymous sender, and until the sender has been looked up."""
    chat: Chat | None = None
    """`None` in a DM."""

    @property
    def capabilities(self) -> Capabilities:
        return self.outbox.messenger.capabilities

    @property
    def anonymous(self) -> bool:
        return self.event.sender is None

    @property
    def press(self) -> Press | None:
        return self.event.action if isinstance(self.event.action, Press) else None

    @property
    def say(self) -> Language:
        """The sender's language."""
        return Language.of(self.chat.language if self.chat and self.anonymous else self.person.tag)

    @property
    def say_here(self) -> Language:
        """The language for `reply`, which the whole chat may see."""
        if self.chat and not self.capabilities.ephemeral_replies:
            return Language.of(self.chat.language)
        return self.say

    @property
    def here(self) -> Address:
        place = self.event.place
        if self.chat:
            return address_of(self.chat)
        return Address(place.channel_id, place.topic_id, place.private)

    @property
    def needs_dm(self) -> bool:
        """Whether the sender must open the bot's DM before they can be shown a hand."""
        return not (self.capabilities.opens_dms or self.person.dm_open)

    async def reply(self, screen: Screen) -> None:
        """Answer with something that is no secret. A press never makes a post in a group."""
        if self.press and self.person.id:
            await self.reply_privately(screen, temporary=False)
            return
        screen = self._as_preferred(screen)

        async def by_dm() -> None:
            if self.chat and self.person.dm_open:
                self._post(address_of(self.person), screen)

        if not await self._at_once(self.responder.reply_ephemeral, screen):
            self._post(self.here, screen, if_unreachable=by_dm)

    async def reply_privately(self, screen: Screen, *, temporary: bool = True) -> None:
        """Answer the sender alone. If that fails, the group gets only a link."""
        screen, person = self._as_preferred(screen), self.person
        if await self._at_once(self.responder.reply_ephemeral, screen):
            return

        async def without_dm() -> None:
            if not self.capabilities.opens_dms and person.id:
                self.held_replies[person.id] = screen
                await self.lead_to_dm(Tap(Verb.ANSWER))
            elif screen.file:
                await self.responder.reply_ephemeral(mishaps.file_not_sent(self.say))

        if self.here.private or self.anonymous:
            # Nothing that an anonymous sender may ask for is secret.
            self._post(self.here, screen, temporary=temporary)
        elif person.dm_open:
            self._post(address_of(person), screen, temporary=temporary, if_unreachable=without_dm)
            await self.responder.reply_ephemeral(notices.sent_by_dm(self.say))
        else:
            await without_dm()

    async def replace_message(self, screen: Screen) -> None:
        """Put a screen in place of the one whose button was pressed, or else `reply` with it."""
        if self.press is None:
            await self.reply(screen)
            return
        screen = self._as_preferred(screen)
        if await self._at_once(self.responder.replace_message, screen):
            return
        if self.press.ephemeral:  # Nothing else can edit it.
            await self.reply_privately(screen, temporary=False)
        else:
            # Since a group has moved, the id of a message from before names another.
            moved = self.here.channel_id != self.event.place.channel_id
            self._post(self.here, screen, replacing="" if moved else self.press.message_id)

    async def lead_to_dm(self, tap: Tap) -> None:
        """Have the sender open the bot's DM, where the tap is then carried out."""
        say = self.say

        def link(names: Sequence[str]) -> Screen:
            return notices.open_dm(comma_list(map(shown, names), say), tap.data, say)

        if not await self.responder.lead_to_dm(tap.data):
            self.outbox.call_out(self.here, self.person.name, link)

    async def _at_once(self, show: Callable[[Screen], Awaitable[bool]], screen: Screen) -> bool:
        """Answer through the responder, in text alone if the picture does not get through."""
        if not (screen.picture and self.capabilities.ephemeral_replies):
            return await show(screen)
        uploads, text = self.outbox.uploads, replace(screen, picture=None)
        if uploads.paused(self.here):
            return await show(text)
        if await show(screen):
            uploads.acquit(self.here)
        elif await show(text):
            uploads.failed(self.here)
        else:
            return False
        return True

    def _post(
        self,
        address: Address,
        screen: Screen,
        *,
        replacing: str = "",
        temporary: bool = False,
        if_unreachable: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        asker = self.event.sender.id if self.event.sender else self.event.place.channel_id
        if self.outbox.queues.owed(address, asker) >= MOST_OWED:
            self.outbox.reply(address, notices.too_fast(self.say))
            return
        self.outbox.reply(
            address,
            screen,
            replacing=replacing,
            temporary=temporary,
            if_unreachable=if_unreachable,
            say=self.say,
            asker=asker,
        )

    def _as_preferred(self, screen: Screen) -> Screen:
        text_only = self.person.settings.text_only or (self.chat and self.chat.text_only)
        return replace(screen, picture=None) if text_only else screen
