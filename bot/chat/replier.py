"""Answering one event: by whatever way the platform allows, and never a secret in public."""

from dataclasses import dataclass, replace

from bot.bounded_dict import BoundedDict
from bot.delivery.outbox import Post, seal
from bot.delivery.recipients import address_of
from bot.languages import Language
from bot.platform.adapter import Responder
from bot.platform.events import Event, Press
from bot.platform.messenger import Address
from bot.platform.screen import Screen
from bot.screens import notices
from bot.screens.taps import Tap, Verb
from bot.tables.participants import Chat, Person


@dataclass(frozen=True, slots=True)
class Line:
    """The bot's line to one platform."""

    post: Post
    whispers: bool
    """Whether a screen can be shown privately inside a group."""
    held: BoundedDict[int, Screen]
    """Answers kept for people who have yet to open their DM."""


@dataclass(slots=True)
class Voice:
    event: Event
    responder: Responder
    line: Line
    person: Person | None = None
    chat: Chat | None = None

    @property
    def say(self) -> Language:
        """The sender's language."""
        if self.person:
            return Language.of(self.person.tag)
        if self.event.sender:
            return Language.of(self.event.sender.locale)
        return Language.of(self.chat.language) if self.chat else Language.ENGLISH

    @property
    def say_here(self) -> Language:
        """The language of an answer that `show` gives."""
        if self.chat and not (self.line.whispers and self.person):
            return Language.of(self.chat.language)
        return self.say

    @property
    def here(self) -> Address:
        if self.chat:
            return address_of(self.chat)
        place = self.event.place
        return Address(place.channel_id, place.topic_id, place.private)

    @property
    def needs_dm(self) -> bool:
        """Whether the sender must open the bot's DM before they can be shown a hand."""
        return not (self.line.whispers or (self.person and self.person.dm_open))

    async def confide(self, screen: Screen, *, passing: bool = True) -> None:
        """Answer the sender alone. If that fails, the group gets only a link."""
        screen, person = self._suited(screen), self.person
        if await self.responder.reply_ephemeral(await seal(screen)):
            return
        if self.here.private or self.event.sender is None:
            # Nothing that an anonymous sender may ask for is secret.
            self.line.post.reply(self.here, screen, passing=passing)
        elif person and person.dm_open:

            def hold() -> None:
                self.line.held[person.id] = screen
                self._link_to_dm(Tap(Verb.ANSWER))

            otherwise = None if self.line.whispers else hold
            self.line.post.reply(address_of(person), screen, passing=passing, otherwise=otherwise)
            await self.responder.reply_ephemeral(await seal(notices.sent_by_dm(self.say)))
        elif person and not self.line.whispers:
            self.line.held[person.id] = screen
            await self.lead_to_dm(Tap(Verb.ANSWER))

    async def show(self, screen: Screen) -> None:
        """Answer with something that is no secret. A press never makes a post in a group."""
        if isinstance(self.event.action, Press) and self.person:
            await self.confide(screen, passing=False)
        elif not await self.responder.reply_ephemeral(await seal(screen := self._suited(screen))):
            self.line.post.reply(self.here, screen)

    async def turn_page(self, screen: Screen) -> None:
        """Put a screen in place of the one whose button was pressed, or else `show` it."""
        action = self.event.action
        if not isinstance(action, Press):
            await self.show(screen)
            return
        screen = self._suited(screen)
        if not (await self.responder.replace(await seal(screen)) or action.ephemeral):
            # Since a group has moved, the id of a message from before names another.
            moved = self.here.channel_id != self.event.place.channel_id
            self.line.post.reply(self.here, screen, replacing="" if moved else action.message_id)

    async def lead_to_dm(self, tap: Tap) -> None:
        """Have the sender open the bot's DM, where the tap is then carried out."""
        if not await self.responder.lead_to_dm(tap.data):
            self._link_to_dm(tap)

    def _link_to_dm(self, tap: Tap) -> None:
        name = self.person.name if self.person else ""
        self.line.post.reply(self.here, notices.open_dm(name, tap.data, self.say))

    def _suited(self, screen: Screen) -> Screen:
        text_only = (self.person and self.person.settings.text_only) or (
            self.chat and self.chat.text_only
        )
        return replace(screen, picture=None) if text_only else screen
