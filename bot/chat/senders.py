"""From a platform's sender and place to our own person and chat, kept up to date."""

from typing import Any

from bot.chat.request import Services
from bot.chat.routes import AT_PANEL
from bot.languages import Language
from bot.platform.events import Event, Press, Sender
from bot.screens.names import plain
from bot.screens.taps import Tap
from bot.store import chats, people
from bot.tables.participants import Chat, Person


async def person_of(event: Event, sender: Sender, services: Services) -> Person:
    database, directory = services.database, services.directory
    facts: dict[str, Any] = {"name": plain(sender.name), "username": sender.username}
    if sender.locale:
        facts["locale"] = sender.locale[:35]
    if event.place.private:
        facts |= {"dm_id": event.place.channel_id, "dm_closed": False}
    person = _at_panel(event, sender, services)
    person = person or await database.read(people.find, event.platform, sender.id)
    if person is None:
        return await database.write(people.add, Person(0, event.platform, sender.id, **facts))
    changed = _changed(person, facts)
    return await directory.amend_person(person, **changed) if changed else person


def _at_panel(event: Event, sender: Sender, services: Services) -> Person | None:
    """Nearly every event is a move by button, and its table already knows who is there."""
    tap = Tap.read(event.action.data) if isinstance(event.action, Press) else None
    if tap is None or tap.verb not in AT_PANEL:
        return None
    return services.tables.member(tap.table_id, event.platform, sender.id)


async def chat_of(event: Event, person: Person | None, services: Services) -> Chat | None:
    database, directory = services.database, services.directory
    place = event.place
    if place.private:
        return None
    facts: dict[str, Any] = {}
    if place.title:
        facts["title"] = _title(place.title)
    if place.can_attach is not None:
        facts["text_only"] = not place.can_attach
    if place.server_id:
        facts |= {
            "server_id": place.server_id,
            "parent_id": place.parent_id,
            "public": place.public,
        }
    chat = await database.read(chats.find, event.platform, place.channel_id, place.topic_id)
    if chat is None:
        # Most servers report English whatever their people speak, so the first speaker decides.
        language = Language.of(place.locale)
        if language is Language.ENGLISH and person:
            language = Language.of(person.tag)
        new = Chat(0, event.platform, place.channel_id, place.topic_id, language=language, **facts)
        return await database.write(chats.add, new)
    changed = _changed(chat, facts)
    return await directory.amend_chat(chat, **changed) if changed else chat


def _title(raw: str) -> str:
    """A channel keeps the # that it is known by."""
    return "#" + plain(raw[1:]) if raw.startswith("#") else plain(raw)


def _changed(known: Person | Chat, facts: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in facts.items() if getattr(known, name) != value}
